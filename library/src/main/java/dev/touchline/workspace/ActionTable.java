package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * The actions table. A season has 600,000 rows, so it is read as numbers only: beside each player's
 * id stands his row among the match's players.
 */
final class ActionTable {
  static final String NAME = "actions";

  private static final Words<Side> SIDES = Words.of(Side.values());
  private static final Words<Action.Type> TYPES = Words.of(Action.Type.values());
  private static final Words<Action.Result> RESULTS = Words.of(Action.Result.values());
  private static final Words<Action.Restart> RESTARTS = Words.of(Action.Restart.values());

  private ActionTable() {}

  static void stage(Staging staging, List<NewFeed> feeds) {
    if (feeds.stream().allMatch(feed -> feed.actions().isEmpty())) {
      return;
    }
    staging.write(
        NAME,
        Folder.newStem(),
        columns(feeds),
        Parquet.Encoding.GENERAL,
        table -> {
          for (NewFeed feed : feeds) {
            append(table, feed.feed(), feed.actions());
          }
        });
  }

  private static String columns(List<NewFeed> feeds) {
    String players =
        Parquet.enumOf(
            Stream.concat(
                Stream.of(""),
                feeds.stream()
                    .flatMap(added -> playersOf(added.feed().sheet()).stream())
                    .map(PlayerId::id)));
    return """
        %s, action INTEGER, period INTEGER, time_s DOUBLE, side %s, type %s, result %s, restart %s,
        x FLOAT, y FLOAT, end_x FLOAT, end_y FLOAT, expected_goals FLOAT,
        player_id %s, player_row INTEGER, recipient_id %s, recipient_row INTEGER"""
        .formatted(
            RowKey.definition(feeds.stream().map(NewFeed::key).toList()),
            SIDES.type(),
            TYPES.type(),
            RESULTS.type(),
            RESTARTS.type(),
            players,
            players);
  }

  private static void append(DuckDBAppender table, Feed feed, List<Action> actions)
      throws SQLException {
    Map<PlayerId, Integer> rows = new HashMap<>();
    List<PlayerId> players = playersOf(feed.sheet());
    IntStream.range(0, players.size()).forEach(row -> rows.put(players.get(row), row));
    RowKey key = feed.key();
    int number = 0;
    for (Action action : actions) {
      key.beginRow(table).append(number++).append(action.period()).append(action.seconds());
      table.append(SIDES.wordFor(action.side())).append(TYPES.wordFor(action.type()));
      table.append(RESULTS.wordFor(action.result())).append(RESTARTS.wordFor(action.restart()));
      appendKnown(table, action.x());
      appendKnown(table, action.y());
      appendKnown(table, action.endX());
      appendKnown(table, action.endY());
      appendKnown(table, action.expectedGoals());
      appendPlayer(table, action.player(), rows);
      appendPlayer(table, action.recipient(), rows);
      table.endRow();
    }
  }

  private static void appendKnown(DuckDBAppender table, float value) throws SQLException {
    if (Float.isNaN(value)) {
      table.appendNull();
    } else {
      table.append(value);
    }
  }

  private static void appendPlayer(
      DuckDBAppender table, @Nullable PlayerId player, Map<PlayerId, Integer> rows)
      throws SQLException {
    if (player == null) {
      table.appendNull().appendNull();
    } else {
      int row = requireNonNull(rows.get(player), "a player who acts is in neither squad");
      table.append(player.id()).append(row);
    }
  }

  private static List<PlayerId> playersOf(MatchSheet sheet) {
    return Stream.concat(sheet.home().squad().stream(), sheet.away().squad().stream())
        .map(Player::id)
        .toList();
  }

  /** The actions of each feed, in the order of the feeds. */
  static List<List<Action>> read(Snapshot snapshot, List<Feed> feeds) {
    List<List<Action>> actions =
        Stream.<List<Action>>generate(ArrayList::new).limit(feeds.size()).toList();
    if (feeds.isEmpty()) {
      return actions;
    }
    List<List<PlayerId>> players = feeds.stream().map(feed -> playersOf(feed.sheet())).toList();
    Parquet.forEachChunk(
        query(snapshot, feeds),
        chunk -> {
          DuckDBReadableVector[] columns = columnsOf(chunk);
          for (long row = 0; row < chunk.rowCount(); row++) {
            int feed = columns[0].getInt(row);
            place(
                actions.get(feed), columns[1].getInt(row), action(columns, row, players.get(feed)));
          }
        });
    return actions;
  }

  private static String query(Snapshot snapshot, List<Feed> feeds) {
    String wanted =
        IntStream.range(0, feeds.size())
            .mapToObj(
                index -> {
                  RowKey key = feeds.get(index).key();
                  return "(%s, %s, %s)"
                      .formatted(
                          index, Parquet.literal(key.vendor()), Parquet.literal(key.matchId()));
                })
            .collect(joining(", "));
    return """
        SELECT wanted, action, period, time_s, %s, player_row, %s, %s, %s,
          x, y, end_x, end_y, recipient_row, expected_goals
        FROM %s JOIN (VALUES %s) AS feeds(wanted, vendor, match_id) USING (vendor, match_id)"""
        .formatted(
            SIDES.ordinalOf("side"),
            TYPES.ordinalOf("type"),
            RESULTS.ordinalOf("result"),
            RESTARTS.ordinalOf("restart"),
            Parquet.scan(snapshot.files(NAME)),
            wanted);
  }

  private static DuckDBReadableVector[] columnsOf(DuckDBDataChunkReader chunk) {
    DuckDBReadableVector[] columns = new DuckDBReadableVector[(int) chunk.columnCount()];
    Arrays.setAll(columns, chunk::vector);
    return columns;
  }

  /** A join promises no order, so an action that comes early holds the places before its own. */
  private static void place(List<Action> actions, int number, Action action) {
    while (actions.size() <= number) {
      actions.add(action);
    }
    actions.set(number, action);
  }

  private static Action action(DuckDBReadableVector[] columns, long row, List<PlayerId> players) {
    return new Action(
        columns[2].getInt(row),
        columns[3].getDouble(row),
        SIDES.at(columns[4], row),
        columns[5].isNull(row) ? null : players.get(columns[5].getInt(row)),
        TYPES.at(columns[6], row),
        RESULTS.at(columns[7], row),
        RESTARTS.at(columns[8], row),
        columns[9].getFloat(row, Float.NaN),
        columns[10].getFloat(row, Float.NaN),
        columns[11].getFloat(row, Float.NaN),
        columns[12].getFloat(row, Float.NaN),
        columns[13].isNull(row) ? null : players.get(columns[13].getInt(row)),
        columns[14].getFloat(row, Float.NaN),
        Qualifiers.NONE);
  }

  /** An enum's constants, stored as words and read back as ordinals. */
  private record Words<E extends Enum<E>>(List<E> constants, List<String> words) {
    static <E extends Enum<E>> Words<E> of(E[] constants) {
      return new Words<>(
          List.of(constants), Arrays.stream(constants).map(ColumnType::word).toList());
    }

    String wordFor(E constant) {
      return words.get(constants.indexOf(constant));
    }

    String type() {
      return Parquet.enumOf(words.stream());
    }

    /** Unlike a cast to the enum, this is worked out once for each distinct word of a file. */
    String ordinalOf(String column) {
      String list = words.stream().map(Parquet::literal).collect(joining(", "));
      return "list_position([%s], %s) - 1".formatted(list, column);
    }

    E at(DuckDBReadableVector ordinals, long row) {
      return constants.get(ordinals.getInt(row));
    }
  }
}
