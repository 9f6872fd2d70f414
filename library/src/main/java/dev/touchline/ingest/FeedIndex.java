package dev.touchline.ingest;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the few feeds that may be of one match, at a cost that does not grow with their number. */
final class FeedIndex {
  private final Map<String, Set<FeedIdentity>> byTerm = new HashMap<>();

  void add(FeedIdentity feed) {
    feed.indexTerms()
        .forEach(term -> byTerm.computeIfAbsent(term, any -> new LinkedHashSet<>()).add(feed));
  }

  void remove(FeedIdentity feed) {
    feed.indexTerms().map(byTerm::get).filter(Objects::nonNull).forEach(all -> all.remove(feed));
  }

  /** Those with the feed's own id first. */
  List<FeedIdentity> near(FeedIdentity feed) {
    return feed.indexTerms()
        .flatMap(term -> byTerm.getOrDefault(term, Set.of()).stream())
        .distinct()
        .toList();
  }

  boolean anyBearsOn(FeedIdentity feed) {
    return near(feed).stream().anyMatch(feed::bearsOn);
  }
}
