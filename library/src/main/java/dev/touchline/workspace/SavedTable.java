package dev.touchline.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A table that users store and replace whole, such as a trained library. Every later release has to
 * read it, so its row is a flat record made for the purpose.
 */
public record SavedTable<R extends Record>(String name, Class<R> row) {
  List<R> read(Snapshot snapshot) {
    List<R> rows = new ArrayList<>();
    List<Path> files = snapshot.files(name);
    if (!files.isEmpty()) {
      RecordColumns<R> columns = new RecordColumns<>(row);
      Parquet.forEachChunk(
          "SELECT " + columns.names() + " FROM " + Parquet.scan(files),
          chunk -> chunk.stream().forEach(index -> rows.add(columns.read(chunk, index, 0))));
    }
    return rows;
  }

  /** Commits the rows in place of the table's, and returns the new manifest. */
  Manifest replace(Folder folder, List<R> rows) {
    Staging staging = new Staging(folder);
    RecordColumns<R> columns = new RecordColumns<>(row);
    if (!rows.isEmpty()) {
      staging.write(
          name,
          columns.definition(),
          Parquet.Encoding.GENERAL,
          table -> {
            for (R value : rows) {
              columns.endRow(table.beginRow(), value);
            }
          });
    }
    return folder.commit(newest -> newest.manifest().withTable(name, staging.files()).revised());
  }
}
