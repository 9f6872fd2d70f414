package dev.touchline.store;

import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A workspace of format 1 that cannot be written, as on a read-only share. It is migrated into
 * temporary files that last as long as this process, and is itself left as it is.
 */
final class ReadOnlyFolder implements Folder {
  private final LocalFolder original;
  private final Map<DataFile, Path> temporary = new HashMap<>();
  private final Manifest before;
  private final Manifest migrated;
  private boolean migrating = true;

  ReadOnlyFolder(LocalFolder original) {
    this.original = original;
    this.before = original.manifest();
    this.migrated = new Migration().applyTo(new Snapshot(this, before));
    migrating = false;
  }

  @Override
  public Path root() {
    return original.root();
  }

  @Override
  public boolean isWritable() {
    return false;
  }

  @Override
  public Manifest manifest() {
    Manifest newest = original.manifest();
    return newest.equals(before) ? migrated : newest;
  }

  @Override
  public Path resolve(DataFile file) {
    return temporary.getOrDefault(file, original.resolve(file));
  }

  @Override
  public DataFile stage(String table, String stem, Writer writer) {
    if (!migrating) {
      throw readOnly();
    }
    try {
      Path path = Files.createTempFile("touchline-" + table, ".parquet");
      path.toFile().deleteOnExit();
      writer.writeTo(path);
      DataFile file = new DataFile(table, stem, DataFile.Checksum.of(path));
      temporary.put(file, path);
      return file;
    } catch (IOException e) {
      throw new WorkspaceException(
          root()
              + " is read-only and of format 1, and cannot be converted in temporary files: "
              + e,
          e);
    }
  }

  @Override
  public Manifest commit(StagedChange change) {
    throw readOnly();
  }

  private WorkspaceException readOnly() {
    return original.cannotWrite(new AccessDeniedException(root().toString()));
  }
}
