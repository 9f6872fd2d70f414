package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * The actions table: a feed's key, the action's number, the columns of {@link ActionSchema} and the
 * players. Beside each player's id stands their row in the feed's squads, which is faster to read.
 */
final class ActionTable {
  static final String NAME = "actions";

  private static final int FEED = ActionSchema.COLUMNS.size();
  private static final int NUMBER = FEED + 1;
  private static final int PLAYER = FEED + 2;
  private static final int RECIPIENT = FEED + 3;

  private ActionTable() {}

  /** Only the columns that these feeds record are filled cell by cell; the rest are null. */
  static void stage(Staging staging, List<NewFeed> feeds) {
    if (feeds.stream().allMatch(feed -> feed.actions().isEmpty())) {
      return;
    }
    List<ActionColumn> recorded =
        ActionSchema.COLUMNS.stream().filter(column -> isRecorded(column, feeds)).toList();
    staging.write(
        NAME,
        file ->
            Parquet.write(
                file,
                definition(feeds, recorded),
                storedColumns(recorded),
                Parquet.Encoding.GENERAL,
                table -> {
                  for (NewFeed feed : feeds) {
                    append(table, feed, recorded.toArray(ActionColumn[]::new));
                  }
                }));
    FreezeFrameTable.stage(staging, feeds);
  }

  private static boolean isRecorded(ActionColumn column, List<NewFeed> feeds) {
    return feeds.stream().anyMatch(feed -> feed.actions().stream().anyMatch(column::isRecorded));
  }

  private static String definition(List<NewFeed> feeds, List<ActionColumn> recorded) {
    String players =
        Parquet.enumOf(
            Stream.concat(
                Stream.of(""),
                feeds.stream()
                    .flatMap(added -> playersOf(added.feed().sheet()).stream())
                    .map(PlayerId::id)));
    return "%s, action INTEGER, %s, player_id %s, player_row INTEGER, recipient_id %s, recipient_row INTEGER"
        .formatted(
            RowKey.definition(feeds.stream().map(NewFeed::key).toList()),
            recorded.stream().map(one -> one.name + " " + one.type()).collect(joining(", ")),
            players,
            players);
  }

  /** The whole table's columns in their order, selected from one that has only some. */
  static String storedColumns(List<ActionColumn> present) {
    List<String> columns = new ArrayList<>();
    for (ActionColumn column : ActionSchema.COLUMNS) {
      columns.add(
          present.contains(column)
              ? column.name
              : "NULL::%s AS %s".formatted(column.type(), column.name));
    }
    columns.add(ActionSchema.BEFORE_PLAYERS, "player_id, player_row, recipient_id, recipient_row");
    return RowKey.NAMES + ", action, " + String.join(", ", columns);
  }

  private static void append(DuckDBAppender table, NewFeed feed, ActionColumn[] columns)
      throws SQLException {
    Map<PlayerId, Integer> rows = new HashMap<>();
    List<PlayerId> players = playersOf(feed.feed().sheet());
    IntStream.range(0, players.size()).forEach(row -> rows.put(players.get(row), row));
    RowKey key = feed.key();
    int number = 0;
    for (Action action : feed.actions()) {
      key.beginRow(table).append(number++);
      for (ActionColumn column : columns) {
        column.append(table, action);
      }
      appendPlayer(table, action.player(), rows);
      appendPlayer(table, action.recipient(), rows);
      table.endRow();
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
    if (feeds.isEmpty()) {
      return List.of();
    }
    List<RowKey> asked = feeds.stream().map(Feed::key).toList();
    List<List<PlayerId>> players = feeds.stream().map(feed -> playersOf(feed.sheet())).toList();
    List<List<Action>> actions =
        Stream.<List<Action>>generate(ArrayList::new).limit(feeds.size()).toList();
    FreezeFrameTable frames = new FreezeFrameTable(snapshot, asked);
    Parquet.forEachChunk(
        query(snapshot, asked),
        chunk -> {
          DuckDBReadableVector[] columns = Parquet.columnsOf(chunk);
          for (long row = 0; row < chunk.rowCount(); row++) {
            int feed = columns[FEED].getInt(row);
            actions
                .get(feed)
                .add(
                    ActionSchema.read(
                        columns,
                        row,
                        playerAt(columns[PLAYER], row, players.get(feed)),
                        playerAt(columns[RECIPIENT], row, players.get(feed)),
                        ActionSchema.hasFreezeFrame(columns, row)
                            ? frames.of(feed, columns[NUMBER].getInt(row))
                            : null));
          }
        });
    return asked.stream().map(key -> actions.get(asked.indexOf(key))).toList();
  }

  private static String query(Snapshot snapshot, List<RowKey> feeds) {
    return "SELECT %s, %s, action, player_row, recipient_row FROM %s WHERE %s"
        .formatted(
            ActionSchema.COLUMNS.stream().map(ActionColumn::selection).collect(joining(", ")),
            RowKey.placeAmong(feeds),
            Parquet.scan(snapshot.files(NAME, feeds)),
            RowKey.anyOf(feeds));
  }

  private static @Nullable PlayerId playerAt(
      DuckDBReadableVector column, long row, List<PlayerId> players) {
    return column.isNull(row) ? null : players.get(column.getInt(row));
  }
}
