package dev.touchline.store;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Note;
import dev.touchline.tracking.Tracking;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The stored feeds as an import sees them, which must work on a damaged workspace to mend it. */
public final class StoredFeeds {
  private StoredFeeds() {}

  /**
   * The newest snapshot, without the feeds whose sheets cannot be read, and with damaged caches
   * dropped. Whether the rest of a feed can be read, {@link Snapshot#isIntact(RowKey)} says.
   */
  public static Snapshot forImport(Folder folder) {
    Snapshot snapshot = Snapshot.newest(folder).droppingDamagedCaches();
    Manifest manifest = snapshot.manifest();
    List<RowKey> unreadable =
        manifest.files().stream()
            .filter(file -> SheetTables.NAMES.contains(file.table()) && !snapshot.isIntact(file))
            .flatMap(file -> manifest.feedsIn(file).stream())
            .toList();
    Set<DataFile> hidden = manifest.filesHolding(unreadable).stream().collect(Collectors.toSet());
    return snapshot.with(manifest.without(hidden::contains));
  }

  /** Feeds whole, exactly as they were stored, in the order asked. */
  public static List<Match> read(Snapshot snapshot, List<Feed> feeds) {
    Map<RowKey, List<Note>> notes =
        SheetTables.NOTES.read(snapshot, feeds.stream().map(Feed::key).toList());
    Iterator<List<Action>> actions =
        ActionTable.read(snapshot, feeds.stream().filter(feed -> feed.sheet().hasEvents()).toList())
            .iterator();
    return feeds.stream()
        .map(
            feed ->
                new Match(
                    feed.sheet(),
                    feed.sheet().hasTracking() ? PlayTables.read(snapshot, feed) : Tracking.NONE,
                    feed.sheet().hasEvents() ? actions.next() : List.of(),
                    notes.getOrDefault(feed.key(), List.of())))
        .toList();
  }
}
