package dev.touchline.workspace;

import dev.touchline.vendor.VendorFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** A workspace's files: how they are reached, and how a change to them becomes live. */
sealed interface Folder permits LocalFolder, MirroredFolder {
  String MANIFEST = "manifest.json";
  String NEXT_MANIFEST = "manifest.next";
  String LOCK = VendorFiles.WORKSPACE_LOCK;

  /** A name for a data file that no other writer will choose. */
  static String newStem() {
    return UUID.randomUUID().toString().replace("-", "");
  }

  static String dataFile(String table, String stem) {
    return "tables/" + table + "/" + stem + ".parquet";
  }

  Path root();

  /** The newest manifest. */
  Manifest manifest();

  /** Where on this machine the data files can be read. */
  List<Path> resolve(List<String> files);

  long size(String file);

  /** Writes a data file durably and returns its name. It is not live until a manifest lists it. */
  String stage(String table, String stem, Writer writer);

  /** Applies a change to the newest manifest, in one atomic step. */
  Manifest commit(Change change);

  /** Fills a new file. */
  interface Writer {
    void writeTo(Path file) throws IOException;
  }
}
