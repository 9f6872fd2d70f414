package dev.touchline.workspace;

import java.nio.file.Path;
import java.util.List;

/** A workspace's files as they stood at one commit. Later commits do not disturb a reader. */
record Snapshot(Folder folder, Manifest manifest) {
  static Snapshot newest(Folder folder) {
    return new Snapshot(folder, folder.manifest());
  }

  Snapshot with(Manifest changed) {
    return new Snapshot(folder, changed);
  }

  List<Path> files(String table) {
    return folder.resolve(manifest.files(table));
  }
}
