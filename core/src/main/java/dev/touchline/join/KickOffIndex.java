package dev.touchline.join;

import dev.touchline.match.MatchSheet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the feeds of one day without looking at every feed. */
final class KickOffIndex {
  /** Vendors give local times, UTC or only the day. */
  static final Duration SAME_DAY = Duration.ofHours(38);

  private final NavigableMap<Instant, List<MatchSheet>> dated = new TreeMap<>();
  private final List<MatchSheet> undated = new ArrayList<>();

  KickOffIndex(Collection<MatchSheet> feeds) {
    for (MatchSheet feed : feeds) {
      (feed.kickOff() == null
              ? undated
              : dated.computeIfAbsent(feed.kickOff(), time -> new ArrayList<>()))
          .add(feed);
    }
  }

  /** The feeds that are not known to be of another day than this one. */
  Stream<MatchSheet> near(MatchSheet feed) {
    Instant time = feed.kickOff();
    Map<Instant, List<MatchSheet>> days =
        time == null ? dated : dated.subMap(time.minus(SAME_DAY), true, time.plus(SAME_DAY), true);
    return Stream.concat(days.values().stream().flatMap(List::stream), undated.stream());
  }

  static boolean areDated(MatchSheet first, MatchSheet second) {
    return first.kickOff() != null && second.kickOff() != null;
  }
}
