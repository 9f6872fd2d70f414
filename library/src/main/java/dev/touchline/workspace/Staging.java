package dev.touchline.workspace;

import java.util.List;
import org.duckdb.DuckDBAppender;

/** Collects data files that will become live together. */
final class Staging {
  private final Folder folder;
  private Manifest files = Manifest.EMPTY;

  Staging(Folder folder) {
    this.folder = folder;
  }

  void write(
      String table,
      String stem,
      String columns,
      Parquet.Encoding encoding,
      Parquet.Work<DuckDBAppender> rows) {
    write(table, stem, columns, "*", encoding, rows);
  }

  void write(
      String table,
      String stem,
      String columns,
      String selection,
      Parquet.Encoding encoding,
      Parquet.Work<DuckDBAppender> rows) {
    add(
        table,
        folder.stage(table, stem, file -> Parquet.write(file, columns, selection, encoding, rows)));
  }

  void add(String table, String file) {
    files = files.plus(Manifest.EMPTY.withFiles(table, List.of(file)));
  }

  /** The staged files, listed as if they were a workspace of their own. */
  Manifest files() {
    return files;
  }
}
