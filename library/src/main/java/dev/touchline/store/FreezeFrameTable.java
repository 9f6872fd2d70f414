package dev.touchline.store;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.FreezeFrame.Figure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;

/** The players in view at actions: a row for each, under the action's number in its feed. */
final class FreezeFrameTable {
  static final String NAME = "freeze_frames";

  private record Row(int action, Figure figure) {}

  private static final List<ColumnStream.Column<FeedBlock<Row>>> COLUMNS =
      List.of(
          FeedBlock.column(
              "action", DuckDBColumnType.INTEGER, (cells, at, row) -> cells.setInt(at, row.action)),
          FeedBlock.column(
              "x", DuckDBColumnType.FLOAT, (cells, at, row) -> cells.setFloat(at, row.figure.x())),
          FeedBlock.column(
              "y", DuckDBColumnType.FLOAT, (cells, at, row) -> cells.setFloat(at, row.figure.y())),
          FeedBlock.column(
              "teammate",
              DuckDBColumnType.BOOLEAN,
              (cells, at, row) -> cells.setBoolean(at, row.figure.teammate())),
          FeedBlock.column(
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

  static List<Figure> figuresOf(Action action) {
    FreezeFrame frame = action.qualifiers().freezeFrame();
    return frame == null ? List.of() : frame.players();
  }

  static void stage(Staging staging, List<NewFeed> feeds) {
    if (feeds.stream().allMatch(feed -> feed.figures() == 0)) {
      return;
    }
    staging.write(
        NAME,
        FeedBlock.stream(
                feeds.stream().map(NewFeed::key).toList(),
                feeds.stream().map(feed -> rowsOf(feed.actions())).toList(),
                COLUMNS)
            ::writeTo);
  }

  private static List<Row> rowsOf(List<Action> actions) {
    List<Row> rows = new ArrayList<>();
    for (int number = 0; number < actions.size(); number++) {
      for (Figure figure : figuresOf(actions.get(number))) {
        rows.add(new Row(number, figure));
      }
    }
    return rows;
  }
}
