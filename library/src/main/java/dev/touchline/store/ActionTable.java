package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.match.PlayerId;
import dev.touchline.store.ColumnStream.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * The actions table: a feed's key, the action's number, the columns of {@link ActionSchema}, the
 * time, the players and the event's id. Beside each player's id stands their row in the feed's
 * squads, which is faster to read.
 */
public final class ActionTable {
  public static final String NAME = "actions";

  private static final int FEED = ActionSchema.COLUMNS.size();
  private static final int NUMBER = FEED + 1;
  private static final int PLAYER = FEED + 2;
  private static final int RECIPIENT = FEED + 3;
  private static final int EVENT_ID = FEED + 4;
  private static final int TIME = FEED + 5;

  private ActionTable() {}

  static void stage(Staging staging, List<NewFeed> feeds) {
    if (feeds.stream().allMatch(feed -> feed.actions().size() == 0)) {
      return;
    }
    List<Column<FeedBlock<PackedActions>>> columns = new ArrayList<>();
    ActionSchema.COLUMNS.forEach(column -> columns.add(column.writing()));
    Squads squads = new Squads(feeds);
    columns.addAll(
        ActionSchema.BEFORE_PLAYERS,
        List.of(
            squads.ids("player_id", actions -> actions.players),
            squadRows("player_row", actions -> actions.players),
            squads.ids("recipient_id", actions -> actions.recipients),
            squadRows("recipient_row", actions -> actions.recipients),
            Column.of("event_id", DuckDBColumnType.VARCHAR, ActionTable::fillEventIds)));
    columns.add(1, Column.of("time_s", DuckDBColumnType.DOUBLE, ActionTable::fillTimes));
    columns.add(0, Column.of("action", DuckDBColumnType.INTEGER, ActionTable::fillNumbers));
    staging.write(
        NAME, FeedBlock.stream(feeds, NewFeed::actions, PackedActions::size, columns)::writeTo);
    FreezeFrameTable.stage(staging, feeds);
  }

  /** Null in each column that format 1 lacks, for a SELECT. */
  static String newSinceFormat1() {
    return ActionSchema.COLUMNS.stream()
        .skip(ActionSchema.BEFORE_PLAYERS)
        .map(ActionColumn::unrecorded)
        .collect(joining(", ", "NULL::VARCHAR AS event_id, ", ""));
  }

  private static void fillNumbers(DuckDBWritableVector vector, FeedBlock<PackedActions> block) {
    for (int row = 0; row < block.size(); row++) {
      vector.setInt(row, block.start() + row);
    }
  }

  private static void fillTimes(DuckDBWritableVector vector, FeedBlock<PackedActions> block) {
    for (int row = 0; row < block.size(); row++) {
      vector.setDouble(row, block.rows().seconds[block.start() + row]);
    }
  }

  private static void fillEventIds(DuckDBWritableVector vector, FeedBlock<PackedActions> block) {
    @Nullable String[] ids = new String[block.size()];
    Arrays.setAll(ids, row -> block.rows().eventId(block.start() + row));
    vector.setStrings(0, ids);
  }

  private static Column<FeedBlock<PackedActions>> squadRows(
      String name, Function<PackedActions, int[]> rows) {
    return new Column<>(
        name,
        DuckDBColumnType.INTEGER,
        "nullif(%s, %s)".formatted(name, PackedActions.NOBODY),
        (vector, block) -> block.fill(vector, rows.apply(block.rows())));
  }

  /** The players of the feeds that are written together. */
  private static final class Squads {
    /** Each id's place among them all. The first is nobody's, since the list may not be empty. */
    private final Map<String, Integer> places = new LinkedHashMap<>(Map.of("", 0));

    /** For each feed, by a player's row in its squads. */
    private final List<int[]> placesByFeed = new ArrayList<>();

    Squads(List<NewFeed> feeds) {
      for (NewFeed feed : feeds) {
        List<PlayerId> players = feed.actions().squads();
        if (!players.equals(PackedActions.squadsOf(feed.feed().sheet()))) {
          throw new IllegalArgumentException("a player who acts is in neither squad");
        }
        placesByFeed.add(
            players.stream()
                .mapToInt(player -> places.computeIfAbsent(player.id(), id -> places.size()))
                .toArray());
      }
    }

    Column<FeedBlock<PackedActions>> ids(String name, Function<PackedActions, int[]> rows) {
      return Column.ofWords(
          name,
          List.copyOf(places.keySet()),
          (vector, block) -> {
            int[] ofFeed = placesByFeed.get(block.feed());
            int[] players = rows.apply(block.rows());
            for (int row = 0; row < block.size(); row++) {
              int player = players[block.start() + row];
              vector.setInt(row, player == PackedActions.NOBODY ? player : ofFeed[player]);
            }
          });
    }
  }

  /** The actions of each feed, in the order of the feeds. */
  public static List<List<Action>> read(Snapshot snapshot, List<Feed> feeds) {
    if (feeds.isEmpty()) {
      return List.of();
    }
    List<RowKey> asked = feeds.stream().map(Feed::key).toList();
    List<List<PlayerId>> players =
        feeds.stream().map(feed -> PackedActions.squadsOf(feed.sheet())).toList();
    List<List<Action>> actions =
        Stream.<List<Action>>generate(ArrayList::new).limit(feeds.size()).toList();
    FreezeFrameTable frames = new FreezeFrameTable(snapshot, asked);
    Parquet.forEachChunk(
        query(snapshot, asked),
        chunk -> {
          DuckDBReadableVector[] columns = Parquet.columnsOf(chunk);
          for (long row = 0, rows = chunk.rowCount(); row < rows; row++) {
            int feed = columns[FEED].getInt(row);
            actions.get(feed).add(actionAt(columns, row, feed, players.get(feed), frames));
          }
        });
    return asked.stream().map(key -> actions.get(asked.indexOf(key))).toList();
  }

  private static String query(Snapshot snapshot, List<RowKey> feeds) {
    return "SELECT %s, %s, action, player_row, recipient_row, event_id, time_s FROM %s WHERE %s"
        .formatted(
            ActionSchema.COLUMNS.stream().map(ActionColumn::reading).collect(joining(", ")),
            RowKey.placeAmong(feeds),
            Parquet.scan(snapshot.files(NAME, feeds)),
            RowKey.anyOf(feeds));
  }

  private static Action actionAt(
      DuckDBReadableVector[] columns,
      long row,
      int feed,
      List<PlayerId> players,
      FreezeFrameTable frames) {
    return ActionSchema.read(
        columns,
        row,
        columns[TIME].getDouble(row),
        playerAt(columns[PLAYER], row, players),
        playerAt(columns[RECIPIENT], row, players),
        columns[EVENT_ID].isNull(row) ? null : columns[EVENT_ID].getString(row),
        ActionSchema.hasFreezeFrame(columns, row)
            ? frames.of(feed, columns[NUMBER].getInt(row))
            : null);
  }

  private static @Nullable PlayerId playerAt(
      DuckDBReadableVector column, long row, List<PlayerId> players) {
    int player = column.getInt(row, PackedActions.NOBODY);
    return player == PackedActions.NOBODY ? null : players.get(player);
  }
}
