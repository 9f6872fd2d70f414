package dev.touchline.ingest;

import static java.util.Objects.requireNonNull;

import dev.touchline.feed.Match;
import dev.touchline.store.Feed;
import dev.touchline.store.RowKey;
import dev.touchline.store.SheetTables;
import dev.touchline.store.Snapshot;
import dev.touchline.store.StoredFeeds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The feeds that a workspace holds as an import goes on: those stored, and those it has taken. */
final class Holdings {
  /** Event feeds read at once, since those imported together are mostly delivered together. */
  private static final int READ_AHEAD = 24;

  /**
   * @param stored null for a feed that this import wrote
   */
  record Held(FeedIdentity identity, String fingerprint, int readerVersion, @Nullable Feed stored) {
    boolean sheetInDoubt() {
      return stored == null ? identity.sheetInDoubt() : FeedIdentity.isInDoubt(stored.sheet());
    }

    RowKey key() {
      return identity.key();
    }
  }

  private final Snapshot snapshot;
  private final Function<RowKey, Match> written;
  private final Map<RowKey, Held> held = new HashMap<>();
  private final FeedIndex index = new FeedIndex();
  private final List<Feed> stored;
  private final Map<RowKey, Integer> places = new HashMap<>();
  private final List<Feed> withoutLandmarks;
  private final Map<RowKey, Match> readAhead = new HashMap<>();

  /**
   * @param written reads back a feed that this import wrote
   */
  Holdings(Snapshot snapshot, Function<RowKey, Match> written) {
    this.snapshot = snapshot;
    this.written = written;
    stored = SheetTables.read(snapshot);
    for (Feed feed : stored) {
      places.put(feed.key(), places.size());
      put(new Held(FeedIdentity.of(feed), feed.fingerprint(), feed.origin().readerVersion(), feed));
    }
    withoutLandmarks = new ArrayList<>(stored);
    withoutLandmarks.removeIf(feed -> !feed.origin().isUnknown());
  }

  Set<RowKey> keys() {
    return Set.copyOf(held.keySet());
  }

  Optional<Held> at(RowKey key) {
    return Optional.ofNullable(held.get(key));
  }

  /** The feeds that share an id, a fixture or a landmark with one. */
  List<Held> near(FeedIdentity feed) {
    findLandmarksFor(feed);
    return index.near(feed).stream().map(found -> at(found.key()).orElseThrow()).toList();
  }

  void put(Held feed) {
    remove(feed.key());
    held.put(feed.key(), feed);
    index.add(feed.identity);
  }

  void remove(RowKey key) {
    Optional.ofNullable(held.remove(key)).ifPresent(old -> index.remove(old.identity));
  }

  boolean isIntact(Held feed) {
    return feed.stored == null || snapshot.isIntact(feed.key());
  }

  /** An intact feed, whole. */
  Match read(Held feed) {
    if (feed.stored == null) {
      return written.apply(feed.key());
    }
    if (!readAhead.containsKey(feed.key())) {
      int from = places.getOrDefault(feed.key(), 0);
      boolean inSequence = from > 0 && readAhead.containsKey(stored.get(from - 1).key());
      List<Feed> group =
          feed.stored.sheet().hasTracking() || !inSequence
              ? List.of(feed.stored)
              : stored.stream()
                  .skip(from)
                  .limit(READ_AHEAD)
                  .filter(next -> next.sheet().hasEvents() && snapshot.isIntact(next.key()))
                  .toList();
      readAhead.clear();
      StoredFeeds.read(snapshot, group)
          .forEach(match -> readAhead.put(Feed.keyOf(match.sheet()), match));
    }
    return requireNonNull(readAhead.get(feed.key()));
  }

  /** Format 1 kept no landmarks. They are worked out where a missing date leaves nothing else. */
  private void findLandmarksFor(FeedIdentity feed) {
    for (Iterator<Feed> each = withoutLandmarks.iterator(); each.hasNext(); ) {
      Held old = held.get(each.next().key());
      if (old == null || old.stored == null) {
        each.remove();
      } else if (old.key().vendor().equals(feed.key().vendor())
          && feed.hasKindOf(old.identity)
          && (feed.kickOff() == null || old.identity.kickOff() == null)
          && !feed.hasOtherTeams(old.identity)
          && isIntact(old)) {
        each.remove();
        FeedIdentity marked = FeedIdentity.of(read(old));
        put(new Held(marked, old.fingerprint, old.readerVersion, old.stored));
      }
    }
  }
}
