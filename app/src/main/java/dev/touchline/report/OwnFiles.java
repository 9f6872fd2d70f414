package dev.touchline.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.touchline.match.RefusedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.CRC32C;

/**
 * Writes pages and style sheets over none but those that Touchline wrote. Each ends in a comment
 * with its own checksum, so a file that somebody has edited counts as theirs.
 */
final class OwnFiles {
  private static final String SEAL = "Written by Touchline, checksum ";

  private OwnFiles() {}

  /**
   * @throws RefusedException if somebody else's file is in the way
   */
  static Path write(Path file, String text) {
    requireFree(file);
    byte[] content = (text + "\n").getBytes(UTF_8);
    // Written aside first, since half a file would have no seal and pass for the user's.
    Path draft = file.resolveSibling("." + UUID.randomUUID());
    try {
      try (var out = Files.newOutputStream(draft)) {
        out.write(content);
        out.write(sealOf(file, content, content.length).getBytes(UTF_8));
      }
      return Files.move(draft, file, ATOMIC_MOVE);
    } catch (IOException e) {
      draft.toFile().delete();
      throw new UncheckedIOException(e);
    }
  }

  static boolean isFree(Path file) {
    return !Files.exists(file, NOFOLLOW_LINKS) || isOurs(file);
  }

  private static void requireFree(Path file) {
    if (!isFree(file)) {
      throw new RefusedException(
          file
              + " is not as Touchline wrote it, and was left alone. Move or delete it, and run again.");
    }
  }

  static void deleteIfOurs(Path file) throws IOException {
    if (isOurs(file)) {
      Files.delete(file);
    }
  }

  private static boolean isOurs(Path file) {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return false;
    }
    try {
      byte[] bytes = Files.readAllBytes(file);
      String text = new String(bytes, ISO_8859_1);
      int seal = text.lastIndexOf(SEAL);
      if (seal < 0) {
        return isFromFirstRelease(file, text);
      }
      int end = text.lastIndexOf('\n', seal) + 1;
      return text.substring(end).equals(sealOf(file, bytes, end));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Release 0.1.0 sealed nothing. */
  private static boolean isFromFirstRelease(Path file, String text) {
    return isStyleSheet(file)
        ? text.contains(".brand { font-size: 17px; font-weight: bold; }")
        : text.contains("href=\"touchline.css\"") && text.contains("<span class=\"brand\">");
  }

  private static String sealOf(Path file, byte[] content, int length) {
    CRC32C crc = new CRC32C();
    crc.update(content, 0, length);
    String words = SEAL + Long.toHexString(crc.getValue());
    return isStyleSheet(file) ? "/* " + words + " */\n" : "<!-- " + words + " -->\n";
  }

  private static boolean isStyleSheet(Path file) {
    return file.toString().endsWith(".css");
  }
}
