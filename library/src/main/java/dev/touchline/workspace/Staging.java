package dev.touchline.workspace;

import java.util.ArrayList;
import java.util.List;
import org.duckdb.DuckDBAppender;

/** Data files that are on disk and will become live together. */
final class Staging {
  private final Folder folder;
  private final List<StagedFile> files = new ArrayList<>();

  private record StagedFile(String table, String path) {}

  Staging(Folder folder) {
    this.folder = folder;
  }

  void write(
      String table,
      String stem,
      String columns,
      Parquet.Encoding encoding,
      Parquet.Action<DuckDBAppender> rows) {
    add(table, folder.stage(table, stem, file -> Parquet.write(file, columns, encoding, rows)));
  }

  void add(String table, String path) {
    files.add(new StagedFile(table, path));
  }

  Manifest addedTo(Manifest manifest) {
    Manifest result = manifest;
    for (StagedFile file : files) {
      List<String> listed = new ArrayList<>(result.files(file.table));
      listed.add(file.path);
      result = result.withFiles(file.table, listed);
    }
    return result;
  }
}
