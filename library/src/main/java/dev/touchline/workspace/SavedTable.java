package dev.touchline.workspace;

import dev.touchline.store.Folder;
import dev.touchline.store.Manifest;
import dev.touchline.store.Parquet;
import dev.touchline.store.RecordColumns;
import dev.touchline.store.Snapshot;
import dev.touchline.store.Staging;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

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
    Manifest staged = stage(folder, rows);
    return folder.commit(newest -> newest.manifest().withTable(name, staged).revised());
  }

  /** For a commit that derives the new rows from the stored ones. */
  Manifest changed(Snapshot newest, UnaryOperator<List<R>> change) {
    List<R> before = read(newest);
    List<R> after = change.apply(before);
    return after.equals(before)
        ? newest.manifest()
        : newest.manifest().withTable(name, stage(newest.folder(), after)).revised();
  }

  private Manifest stage(Folder folder, List<R> rows) {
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
    return staging.files();
  }
}
