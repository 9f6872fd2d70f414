package dev.touchline.store;

import java.util.ArrayList;
import java.util.List;
import org.duckdb.DuckDBAppender;

/** Writes files that share a stem and will become live together, at most one for each table. */
public final class Staging {
  private final Folder folder;
  private final String stem = DataFile.newStem();
  private final List<DataFile> files = new ArrayList<>();

  public Staging(Folder folder) {
    this.folder = folder;
  }

  String stem() {
    return stem;
  }

  public void write(
      String table, String columns, Parquet.Encoding encoding, Parquet.Work<DuckDBAppender> rows) {
    write(table, file -> Parquet.write(file, columns, encoding, rows));
  }

  public void write(String table, Folder.Writer writer) {
    files.add(folder.stage(table, stem, writer));
  }

  /** Writes the answer to a query, unless it has no rows. */
  void copy(String table, String query) {
    if (Parquet.hasRows(query)) {
      write(table, file -> Parquet.writeResult(file, query));
    }
  }

  /** The staged files, listed as if they were a workspace of their own. */
  public Manifest files() {
    return holding(List.of());
  }

  /** As {@link #files}, when they hold the rows of some feeds. */
  Manifest holding(List<RowKey> feeds) {
    return Manifest.EMPTY.plus(files, feeds);
  }
}
