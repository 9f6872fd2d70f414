package dev.touchline.store;

import dev.touchline.vendor.VendorFiles;
import java.io.IOException;
import java.nio.file.Path;

/** A workspace's files: how they are reached, and how a change to them becomes live. */
public sealed interface Folder permits LocalFolder, MirroredFolder, ReadOnlyFolder {
  String MANIFEST = "manifest.json";
  String NEXT_MANIFEST = "manifest.next";

  /** A copy, for the user to put back if the manifest is lost or damaged. */
  String SPARE_MANIFEST = "manifest.spare";

  String LOCK = VendorFiles.WORKSPACE_LOCK;

  Path root();

  boolean isWritable();

  /** The newest manifest. */
  Manifest manifest();

  /** Where on this machine a data file is, if it exists. Nothing has verified it. */
  Path resolve(DataFile file);

  /** Whether a file that would be costly to fetch may pass for intact until it is read. */
  default boolean vouchesFor(DataFile file) {
    return false;
  }

  /** Writes a data file durably. It is not live until a manifest lists it. */
  DataFile stage(String table, String stem, Writer writer);

  /** Applies a change to the newest manifest, in one atomic step. */
  Manifest commit(StagedChange change);

  /** Fills a new file. */
  interface Writer {
    void writeTo(Path file) throws IOException;
  }
}
