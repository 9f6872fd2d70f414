package dev.touchline.workspace;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Feeds that wait to be committed together, which keeps files few and commits cheap. */
final class Batch {
  private static final int MOST_ACTIONS = 150_000;

  /** How many players of a freeze frame take as much memory as an action. */
  private static final int FIGURES_PER_ACTION = 6;

  /** About ten seconds of work, which is the most that a killed import has to do again. */
  private static final int MOST_TRACKED_MATCHES = 40;

  private final Map<RowKey, NewFeed> feeds = new LinkedHashMap<>();
  private final Map<RowKey, List<Sources.SourceRow>> sources = new LinkedHashMap<>();
  private int actions;
  private int trackedMatches;

  void add(NewFeed feed) {
    feeds.put(feed.key(), feed);
    sources.remove(feed.key());
    actions += feed.actions().size() + feed.figures() / FIGURES_PER_ACTION;
    trackedMatches += feed.feed().sheet().hasTracking() ? 1 : 0;
  }

  void addSource(RowKey feed, Sources.SourceRow source) {
    sources.put(feed, List.of(source));
  }

  boolean isFull() {
    return actions >= MOST_ACTIONS || trackedMatches >= MOST_TRACKED_MATCHES;
  }

  void commitTo(Folder folder) {
    if (feeds.isEmpty() && sources.isEmpty()) {
      return;
    }
    folder.commit(FeedChange.stage(folder, List.copyOf(feeds.values()), sources));
  }
}
