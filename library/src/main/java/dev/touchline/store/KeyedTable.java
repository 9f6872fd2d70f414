package dev.touchline.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.duckdb.DuckDBDataChunkReader;

/** A table whose rows are a {@link RowKey} followed by a record. */
public record KeyedTable<R extends Record>(String name, RecordColumns<R> columns) {
  KeyedTable(String name, Class<R> row) {
    this(name, new RecordColumns<>(row));
  }

  public Map<RowKey, List<R>> readAll(Snapshot snapshot) {
    return read(snapshot.files(name), RowKey.NAMES, "true", RowKey::read);
  }

  /** Each feed's rows in the order in which they were written. */
  public Map<RowKey, List<R>> read(Snapshot snapshot, List<RowKey> keys) {
    return keys.isEmpty()
        ? new HashMap<>()
        : read(
            snapshot.files(name, keys),
            RowKey.placeAmong(keys),
            RowKey.anyOf(keys),
            (chunk, row) -> keys.get(chunk.vector(0).getInt(row)));
  }

  public List<R> read(Snapshot snapshot, RowKey key) {
    return read(snapshot, List.of(key)).getOrDefault(key, List.of());
  }

  /**
   * @param key the SQL of the first columns, from which {@code keyAt} tells a row's key
   */
  private Map<RowKey, List<R>> read(
      List<Path> files,
      String key,
      String condition,
      BiFunction<DuckDBDataChunkReader, Long, RowKey> keyAt) {
    Map<RowKey, List<R>> rows = new LinkedHashMap<>();
    if (!files.isEmpty()) {
      Parquet.forEachChunk(
          "SELECT %s, %s FROM %s WHERE %s"
              .formatted(key, columns.names(), Parquet.scan(files), condition),
          chunk -> {
            int before = (int) chunk.columnCount() - columns.count();
            for (long row = 0; row < chunk.rowCount(); row++) {
              rows.computeIfAbsent(keyAt.apply(chunk, row), unseen -> new ArrayList<>())
                  .add(columns.read(chunk, row, before));
            }
          });
    }
    return rows;
  }

  /** A query's rows with all this table's columns, null where it lacks them. */
  String widened(String query) {
    return "SELECT %s, %s FROM ((%s) UNION ALL BY NAME (SELECT %s WHERE false))"
        .formatted(RowKey.NAMES, columns.names(), query, columns.nulls());
  }

  void stage(Staging staging, List<NewFeed> feeds, Function<NewFeed, List<R>> rowsOf) {
    Map<RowKey, List<R>> rows = new LinkedHashMap<>();
    feeds.forEach(feed -> rows.put(feed.key(), rowsOf.apply(feed)));
    stage(staging, rows);
  }

  /** Writes the rows as one new file, unless there are none. */
  void stage(Staging staging, Map<RowKey, List<R>> rows) {
    if (rows.values().stream().allMatch(List::isEmpty)) {
      return;
    }
    staging.write(
        name,
        RowKey.definition(rows.keySet()) + ", " + columns.definition(),
        Parquet.Encoding.GENERAL,
        table -> {
          for (Map.Entry<RowKey, List<R>> group : rows.entrySet()) {
            for (R row : group.getValue()) {
              columns.endRow(group.getKey().beginRow(table), row);
            }
          }
        });
  }
}
