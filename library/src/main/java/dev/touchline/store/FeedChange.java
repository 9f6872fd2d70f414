package dev.touchline.store;

import dev.touchline.store.SourceTable.SourceRow;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Puts feeds into all the tables that a feed has rows in, or takes them out.
 *
 * @param feeds those whose stored rows go, whether or not new ones are staged
 * @param sourced the feeds whose row in the sources table is staged
 */
public record FeedChange(Manifest staged, List<RowKey> feeds, List<RowKey> sourced)
    implements StagedChange {
  public static FeedChange stage(
      Folder folder, List<NewFeed> feeds, Map<RowKey, List<SourceRow>> sources) {
    List<RowKey> keys = feeds.stream().map(NewFeed::key).toList();
    Staging tables = new Staging(folder);
    SheetTables.stage(tables, feeds);
    PlayTables.stage(tables, feeds);
    ActionTable.stage(tables, feeds);
    Staging sourceTable = new Staging(folder);
    SourceTable.TABLE.stage(sourceTable, sources);
    Manifest staged = tables.holding(keys).plus(sourceTable.files());
    for (NewFeed added : feeds) {
      staged = staged.plus(added.frames());
    }
    return new FeedChange(staged, keys, List.copyOf(sources.keySet()));
  }

  public static FeedChange removing(List<RowKey> feeds) {
    return new FeedChange(Manifest.EMPTY, feeds, List.of());
  }

  public FeedChange alsoRemoving(Collection<RowKey> keys) {
    return new FeedChange(
        staged, Stream.concat(feeds.stream(), keys.stream()).distinct().toList(), sourced);
  }

  @Override
  public Manifest applyTo(Snapshot newest) {
    Snapshot stored =
        withoutSources(
            Rewrite.withoutFeeds(newest, feeds),
            Stream.concat(feeds.stream(), sourced.stream()).distinct().toList());
    Manifest sum = stored.manifest().plus(staged);
    Snapshot result =
        Rewrite.compacted(
            stored.with(sum),
            file -> !sum.feedsIn(file).isEmpty() && !FrameFiles.holdsFrames(file));
    result = Rewrite.compacted(result, SourceTable::holds);
    return feeds.isEmpty() ? result.manifest() : result.manifest().revised();
  }

  /** This change with some of its feeds taken out. */
  public FeedChange leavingOut(Folder folder, Collection<RowKey> keys) {
    Snapshot rest = Rewrite.withoutFeeds(new Snapshot(folder, staged), keys);
    return new FeedChange(
        withoutSources(rest, keys).manifest(),
        feeds.stream().filter(key -> !keys.contains(key)).toList(),
        sourced.stream().filter(key -> !keys.contains(key)).toList());
  }

  private static Snapshot withoutSources(Snapshot stored, Collection<RowKey> keys) {
    return keys.isEmpty()
        ? stored
        : Rewrite.withoutRows(stored, SourceTable.TABLE.name(), RowKey.anyOf(keys));
  }
}
