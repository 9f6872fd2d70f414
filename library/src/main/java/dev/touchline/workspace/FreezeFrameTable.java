package dev.touchline.workspace;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.FreezeFrame.Figure;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBReadableVector;

/** The players in view at actions: a row for each, under the action's number in its feed. */
final class FreezeFrameTable {
  static final String NAME = "freeze_frames";

  private static final String COLUMNS =
      "action INTEGER, x FLOAT, y FLOAT, teammate BOOLEAN, keeper BOOLEAN";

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
        RowKey.definition(feeds.stream().map(NewFeed::key).toList()) + ", " + COLUMNS,
        Parquet.Encoding.GENERAL,
        table -> {
          for (NewFeed feed : feeds) {
            append(table, feed.key(), feed.actions());
          }
        });
  }

  private static void append(DuckDBAppender table, RowKey key, List<Action> actions)
      throws SQLException {
    for (int number = 0; number < actions.size(); number++) {
      for (Figure figure : figuresOf(actions.get(number))) {
        key.beginRow(table).append(number).append(figure.x()).append(figure.y());
        table.append(figure.teammate()).append(figure.keeper()).endRow();
      }
    }
  }
}
