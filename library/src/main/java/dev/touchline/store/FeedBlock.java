package dev.touchline.store;

import dev.touchline.store.ColumnStream.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBWritableVector;

/**
 * Some rows of one feed, on their way into a {@link ColumnStream}.
 *
 * @param feed its place among the feeds that are written together
 * @param start the place of the first of these rows among the feed's
 */
record FeedBlock<T>(int feed, int start, List<T> rows) {

  /** The feeds' rows under their keys, followed by the given columns. */
  static <T> ColumnStream<FeedBlock<T>> stream(
      List<RowKey> feeds, List<List<T>> rowsOfFeeds, List<Column<FeedBlock<T>>> columns) {
    List<FeedBlock<T>> blocks = new ArrayList<>();
    for (int feed = 0; feed < feeds.size(); feed++) {
      List<T> rows = rowsOfFeeds.get(feed);
      for (int start = 0; start < rows.size(); start += ColumnStream.BLOCK_ROWS) {
        int end = Math.min(rows.size(), start + ColumnStream.BLOCK_ROWS);
        blocks.add(new FeedBlock<>(feed, start, rows.subList(start, end)));
      }
    }
    List<Column<FeedBlock<T>>> all = new ArrayList<>();
    all.add(keyColumn("vendor", feeds, RowKey::vendor));
    all.add(keyColumn("match_id", feeds, RowKey::matchId));
    all.add(keyColumn("feed", feeds, RowKey::feed));
    all.addAll(columns);
    return new ColumnStream<>(all, blocks, block -> block.rows.size());
  }

  private static <T> Column<FeedBlock<T>> keyColumn(
      String name, List<RowKey> feeds, Function<RowKey, String> part) {
    return Column.ofWords(
        name,
        feeds.stream().map(part).toList(),
        (vector, block) -> {
          for (int row = 0; row < block.rows.size(); row++) {
            vector.setInt(row, block.feed);
          }
        });
  }

  /** A column that is filled cell by cell. */
  static <T> Column<FeedBlock<T>> column(String name, DuckDBColumnType type, Cell<T> cell) {
    return Column.of(
        name,
        type,
        (vector, block) -> {
          for (int row = 0; row < block.rows.size(); row++) {
            cell.set(vector, row, block.rows.get(row));
          }
        });
  }

  /** Fills one row's cell. */
  interface Cell<T> {
    void set(DuckDBWritableVector vector, int row, T value);
  }
}
