package dev.touchline.store;

import dev.touchline.event.FreezeFrame;
import dev.touchline.event.FreezeFrame.Figure;
import dev.touchline.store.ColumnStream.Column;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;

/** The players in view at actions: a row for each, under the action's number in its feed. */
final class FreezeFrameTable {
  static final String NAME = "freeze_frames";

  record Row(int action, Figure figure) {}

  private static final List<Column<FeedBlock<List<Row>>>> COLUMNS =
      List.of(
          column(
              "action", DuckDBColumnType.INTEGER, (cells, at, row) -> cells.setInt(at, row.action)),
          column(
              "x", DuckDBColumnType.FLOAT, (cells, at, row) -> cells.setFloat(at, row.figure.x())),
          column(
              "y", DuckDBColumnType.FLOAT, (cells, at, row) -> cells.setFloat(at, row.figure.y())),
          column(
              "teammate",
              DuckDBColumnType.BOOLEAN,
              (cells, at, row) -> cells.setBoolean(at, row.figure.teammate())),
          column(
              "keeper",
              DuckDBColumnType.BOOLEAN,
              (cells, at, row) -> cells.setBoolean(at, row.figure.keeper())));

  private final Map<Long, List<Figure>> figures = new HashMap<>();

  /** Reads the frames of some feeds. */
  FreezeFrameTable(Snapshot snapshot, List<RowKey> feeds) {
    List<Path> files = snapshot.files(NAME, feeds);
    if (files.isEmpty()) {
      return;
    }
    Parquet.forEachChunk(
        "SELECT %s, action, x, y, teammate, keeper FROM %s WHERE %s"
            .formatted(RowKey.placeAmong(feeds), Parquet.scan(files), RowKey.anyOf(feeds)),
        chunk -> {
          DuckDBReadableVector[] columns = Parquet.columnsOf(chunk);
          for (long row = 0; row < chunk.rowCount(); row++) {
            figures
                .computeIfAbsent(
                    key(columns[0].getInt(row), columns[1].getInt(row)), key -> new ArrayList<>())
                .add(
                    new Figure(
                        columns[2].getFloat(row),
                        columns[3].getFloat(row),
                        columns[4].getBoolean(row),
                        columns[5].getBoolean(row)));
          }
        });
  }

  /** The frame of an action, in the feed that has the given place among those read. */
  FreezeFrame of(int feed, int action) {
    return new FreezeFrame(figures.getOrDefault(key(feed, action), List.of()));
  }

  /** A match has far fewer than a million actions. */
  private static long key(int feed, int action) {
    return feed * 1_000_003L + action;
  }

  static void stage(Staging staging, List<NewFeed> feeds) {
    if (feeds.stream().anyMatch(feed -> feed.actions().figureCount() > 0)) {
      staging.write(
          NAME,
          FeedBlock.stream(feeds, feed -> feed.actions().figures(), List::size, COLUMNS)::writeTo);
    }
  }

  private static Column<FeedBlock<List<Row>>> column(
      String name, DuckDBColumnType type, Cell cell) {
    return Column.of(
        name,
        type,
        (vector, block) -> {
          for (int at = 0; at < block.size(); at++) {
            cell.set(vector, at, block.rows().get(block.start() + at));
          }
        });
  }

  /** Fills one row's cell. */
  private interface Cell {
    void set(DuckDBWritableVector vector, int at, Row row);
  }
}
