package dev.touchline.ingest;

import dev.touchline.store.FeedChange;
import dev.touchline.store.Folder;
import dev.touchline.store.NewFeed;
import dev.touchline.store.RowKey;
import dev.touchline.store.SourceTable.SourceRow;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Feeds that wait to be committed together, which keeps files few and commits cheap. */
final class Batch {
  private static final int MOST_ACTIONS = 150_000;

  /** How many players of a freeze frame take as much memory as an action. */
  private static final int FIGURES_PER_ACTION = 6;

  /** About ten seconds of work, which is the most that a killed import has to do again. */
  private static final int MOST_TRACKED_MATCHES = 40;

  private final Map<RowKey, NewFeed> feeds = new LinkedHashMap<>();
  private final Map<RowKey, List<SourceRow>> sources = new LinkedHashMap<>();
  private final Set<RowKey> removed = new LinkedHashSet<>();
  private int actions;
  private int trackedMatches;

  void add(NewFeed feed) {
    feeds.put(feed.key(), feed);
    sources.remove(feed.key());
    actions += feed.actions().size() + feed.actions().figureCount() / FIGURES_PER_ACTION;
    trackedMatches += feed.feed().sheet().hasTracking() ? 1 : 0;
  }

  void remove(RowKey feed) {
    feeds.remove(feed);
    sources.remove(feed);
    removed.add(feed);
  }

  void setSources(RowKey feed, List<SourceRow> rows) {
    sources.put(feed, rows);
  }

  boolean holds(RowKey feed) {
    return feeds.containsKey(feed);
  }

  boolean isFull() {
    return actions >= MOST_ACTIONS || trackedMatches >= MOST_TRACKED_MATCHES;
  }

  /** Writes the files, which a commit then makes live; empty if there is nothing to commit. */
  Optional<FeedChange> stage(Folder folder) {
    return feeds.isEmpty() && sources.isEmpty()
        ? Optional.empty()
        : Optional.of(
            FeedChange.stage(folder, List.copyOf(feeds.values()), sources).alsoRemoving(removed));
  }
}
