package dev.touchline.workspace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Changes to a table's rows. Files are never edited, so each writes new files in place of old. */
final class Rewrite {
  private static final int MOST_SMALL_FILES = 16;
  private static final long SMALL_FILE_BYTES = 1L << 20;

  private Rewrite() {}

  /** Removes the rows of some keys, so that live files hold live rows only. */
  static Snapshot without(Snapshot snapshot, String table, Collection<RowKey> keys) {
    List<String> files = new ArrayList<>(snapshot.manifest().files(table));
    if (files.isEmpty() || keys.isEmpty()) {
      return snapshot;
    }
    String doomed = RowKey.anyOf(keys);
    List<String> emptied = new ArrayList<>();
    List<String> thinned = new ArrayList<>();
    Parquet.forEachRow(
        """
        SELECT parse_filename(filename, true), bool_and(doomed)
        FROM (SELECT filename, %s AS doomed FROM %s) GROUP BY 1 HAVING bool_or(doomed) ORDER BY 1"""
            .formatted(doomed, Parquet.scan(snapshot.files(table))),
        row ->
            (row.getBoolean(2) ? emptied : thinned).add(Folder.dataFile(table, row.getString(1))));
    files.removeAll(emptied);
    for (String file : thinned) {
      String clauses = " WHERE NOT " + doomed + " ORDER BY file_row_number";
      files.set(files.indexOf(file), copy(snapshot.folder(), table, List.of(file), clauses));
    }
    return snapshot.with(snapshot.manifest().withFiles(table, files));
  }

  /** Merges small files once there are many, as after a season imported match by match. */
  static Snapshot compacted(Snapshot snapshot, String table) {
    Folder folder = snapshot.folder();
    List<String> files = new ArrayList<>(snapshot.manifest().files(table));

    List<String> small =
        files.stream()
            .filter(file -> folder.size(file) < SMALL_FILE_BYTES)
            .sorted(Comparator.comparingLong(folder::size))
            .toList();
    if (small.size() <= MOST_SMALL_FILES) {
      return snapshot;
    }
    // The largest is left alone, so that adding a match does not copy the season.
    List<String> merged = small.subList(0, small.size() - 1);
    files.removeAll(merged);
    files.add(copy(folder, table, merged, ""));
    return snapshot.with(snapshot.manifest().withFiles(table, files));
  }

  private static String copy(Folder folder, String table, List<String> files, String clauses) {
    String query = "FROM " + Parquet.scan(folder.resolve(files)) + clauses;
    return folder.stage(table, Folder.newStem(), file -> Parquet.writeResult(file, query));
  }
}
