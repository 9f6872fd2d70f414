package dev.touchline.store;

import dev.touchline.store.ColumnStream.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.duckdb.DuckDBWritableVector;

/**
 * Some rows of one feed, on their way into a {@link ColumnStream}.
 *
 * @param feed its place among the feeds that are written together
 * @param rows all of the feed's, of which the block has {@code size}, from {@code start}
 */
record FeedBlock<T>(int feed, T rows, int start, int size) {

  /** The feeds' rows under their keys, followed by the given columns. */
  static <T> ColumnStream<FeedBlock<T>> stream(
      List<NewFeed> feeds,
      Function<NewFeed, T> rowsOf,
      ToIntFunction<T> count,
      List<Column<FeedBlock<T>>> columns) {
    List<FeedBlock<T>> blocks = new ArrayList<>();
    for (int feed = 0; feed < feeds.size(); feed++) {
      T rows = rowsOf.apply(feeds.get(feed));
      int size = count.applyAsInt(rows);
      for (int start = 0; start < size; start += ColumnStream.BLOCK_ROWS) {
        blocks.add(
            new FeedBlock<>(feed, rows, start, Math.min(size - start, ColumnStream.BLOCK_ROWS)));
      }
    }
    List<RowKey> keys = feeds.stream().map(NewFeed::key).toList();
    List<Column<FeedBlock<T>>> all = new ArrayList<>();
    all.add(
        Column.ofWords("vendor", keys.stream().map(RowKey::vendor).toList(), FeedBlock::fillFeed));
    all.add(
        Column.ofSearchedWords(
            "match_id", keys.stream().map(RowKey::matchId).toList(), FeedBlock::fillFeed));
    all.add(Column.ofWords("feed", keys.stream().map(RowKey::feed).toList(), FeedBlock::fillFeed));
    all.addAll(columns);
    return new ColumnStream<>(all, blocks, FeedBlock::size);
  }

  /** Takes the block's own cells out of those of its whole feed. */
  void fill(DuckDBWritableVector vector, int[] cells) {
    for (int row = 0; row < size; row++) {
      vector.setInt(row, cells[start + row]);
    }
  }

  private static void fillFeed(DuckDBWritableVector vector, FeedBlock<?> block) {
    for (int row = 0; row < block.size; row++) {
      vector.setInt(row, block.feed);
    }
  }
}
