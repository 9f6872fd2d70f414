package dev.touchline.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.store.ColumnStream.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * The actions table: a feed's key, the action's number, the columns of {@link ActionSchema} and the
 * players. Beside each player's id stands their row in the feed's squads, which is faster to read.
 */
public final class ActionTable {
  public static final String NAME = "actions";

  private static final int FEED = ActionSchema.COLUMNS.size();
  private static final int NUMBER = FEED + 1;
  private static final int PLAYER = FEED + 2;
  private static final int RECIPIENT = FEED + 3;

  private ActionTable() {}

  static void stage(Staging staging, List<NewFeed> feeds) {
    if (feeds.stream().allMatch(feed -> feed.actions().isEmpty())) {
      return;
    }
    List<Column<FeedBlock<Action>>> columns = new ArrayList<>();
    ActionSchema.COLUMNS.forEach(column -> columns.add(column.writing().from(FeedBlock::rows)));
    Squads squads = new Squads(feeds);
    columns.addAll(
        ActionSchema.BEFORE_PLAYERS,
        List.of(
            squads.ids("player_id", Action::player),
            squads.rows("player_row", Action::player),
            squads.ids("recipient_id", Action::recipient),
            squads.rows("recipient_row", Action::recipient)));
    columns.add(0, Column.of("action", DuckDBColumnType.INTEGER, ActionTable::fillNumbers));
    staging.write(
        NAME,
        FeedBlock.stream(
                feeds.stream().map(NewFeed::key).toList(),
                feeds.stream().map(NewFeed::actions).toList(),
                columns)
            ::writeTo);
    FreezeFrameTable.stage(staging, feeds);
  }

  private static void fillNumbers(DuckDBWritableVector vector, FeedBlock<Action> block) {
    for (int row = 0; row < block.rows().size(); row++) {
      vector.setInt(row, block.start() + row);
    }
  }

  /** The players of the feeds that are written together. */
  private static final class Squads {
    private final List<String> ids = new ArrayList<>(List.of(""));
    private final List<Map<PlayerId, Seat>> seats = new ArrayList<>();

    /** A player's row in their feed's squads, and their place among all the ids. */
    private record Seat(int row, int id) {}

    Squads(List<NewFeed> feeds) {
      Map<String, Integer> places = new HashMap<>();
      for (NewFeed feed : feeds) {
        Map<PlayerId, Seat> ofFeed = new HashMap<>();
        List<PlayerId> players = playersOf(feed.feed().sheet());
        for (int row = 0; row < players.size(); row++) {
          String id = players.get(row).id();
          if (places.putIfAbsent(id, ids.size()) == null) {
            ids.add(id);
          }
          ofFeed.put(players.get(row), new Seat(row, requireNonNull(places.get(id))));
        }
        seats.add(ofFeed);
      }
    }

    Column<FeedBlock<Action>> ids(String name, Function<Action, @Nullable PlayerId> field) {
      return Column.ofWords(name, ids, (vector, block) -> fill(vector, block, field, Seat::id));
    }

    Column<FeedBlock<Action>> rows(String name, Function<Action, @Nullable PlayerId> field) {
      return Column.of(
          name, DuckDBColumnType.INTEGER, (vector, block) -> fill(vector, block, field, Seat::row));
    }

    private void fill(
        DuckDBWritableVector vector,
        FeedBlock<Action> block,
        Function<Action, @Nullable PlayerId> field,
        ToIntFunction<Seat> number) {
      Map<PlayerId, Seat> ofFeed = seats.get(block.feed());
      for (int row = 0; row < block.rows().size(); row++) {
        PlayerId player = field.apply(block.rows().get(row));
        if (player == null) {
          vector.setNull(row);
        } else {
          Seat seat = requireNonNull(ofFeed.get(player), "a player who acts is in neither squad");
          vector.setInt(row, number.applyAsInt(seat));
        }
      }
    }
  }

  private static List<PlayerId> playersOf(MatchSheet sheet) {
    return Stream.concat(sheet.home().squad().stream(), sheet.away().squad().stream())
        .map(Player::id)
        .toList();
  }

  /** The actions of each feed, in the order of the feeds. */
  public static List<List<Action>> read(Snapshot snapshot, List<Feed> feeds) {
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
            ActionSchema.COLUMNS.stream().map(ActionColumn::reading).collect(joining(", ")),
            RowKey.placeAmong(feeds),
            Parquet.scan(snapshot.files(NAME, feeds)),
            RowKey.anyOf(feeds));
  }

  private static @Nullable PlayerId playerAt(
      DuckDBReadableVector column, long row, List<PlayerId> players) {
    return column.isNull(row) ? null : players.get(column.getInt(row));
  }
}
