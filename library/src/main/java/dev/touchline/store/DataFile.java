package dev.touchline.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.UUID;
import java.util.zip.CRC32C;

/**
 * One Parquet file of a table, as it was when written.
 *
 * @param stem its name, which files of other tables share when they hold the same feeds
 */
public record DataFile(String table, String stem, Checksum checksum) implements Serializable {
  /** Of the tables that hold kept results. */
  public static final String KEPT_PREFIX = "kept_";

  /** A file's length and CRC-32C, which notices any cut and any few flipped bits. */
  record Checksum(long bytes, String crc32c) implements Serializable {
    /** Of a file whose rows are known to be gone. No file has it. */
    static final Checksum LOST = new Checksum(-1, "");

    private static final int BUFFER_BYTES = 1 << 16;

    static Checksum of(Path file) throws IOException {
      CRC32C crc = new CRC32C();
      byte[] buffer = new byte[BUFFER_BYTES];
      long bytes = 0;
      try (InputStream in = Files.newInputStream(file)) {
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          crc.update(buffer, 0, count);
          bytes += count;
        }
      }
      return new Checksum(bytes, HexFormat.of().toHexDigits((int) crc.getValue()));
    }
  }

  /** A name that no other writer will choose. */
  public static String newStem() {
    return UUID.randomUUID().toString().replace("-", "");
  }

  static String path(String table, String stem) {
    return "tables/" + table + "/" + stem + ".parquet";
  }

  /** From the workspace's folder. */
  String path() {
    return path(table, stem);
  }

  /** Whether Touchline can work its rows out again. */
  public boolean isCache() {
    return table.startsWith(KEPT_PREFIX) || SourceTable.holds(this);
  }

  boolean isLost() {
    return checksum.equals(Checksum.LOST);
  }

  DataFile lost() {
    return new DataFile(table, stem, Checksum.LOST);
  }
}
