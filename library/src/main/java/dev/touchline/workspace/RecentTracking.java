package dev.touchline.workspace;

import dev.touchline.match.MatchId;
import dev.touchline.tracking.Tracking;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The frames of the matches last asked for. Caffeine would favour those asked for most often, and
 * so keep the matches that a report has finished with in place of those that it has moved on to.
 */
final class RecentTracking {
  private static final int BYTES_PER_POSITION = 4;

  private final long mostBytes;

  /** The least recently used first. */
  private final Map<MatchId, Tracking> held = new LinkedHashMap<>(16, 0.75f, true);

  RecentTracking(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  /** Threads that ask at once may both read, but never wait. */
  Tracking of(MatchId match, Supplier<Tracking> read) {
    Tracking tracking = find(match);
    if (tracking == null) {
      tracking = read.get();
      hold(match, tracking);
    }
    return tracking;
  }

  private synchronized @Nullable Tracking find(MatchId match) {
    return held.get(match);
  }

  private synchronized void hold(MatchId match, Tracking tracking) {
    if (!tracking.periods().isEmpty()) {
      held.put(match, tracking);
    }
    long bytes = held.values().stream().mapToLong(RecentTracking::bytesOf).sum();
    for (Iterator<Tracking> oldest = held.values().iterator(); bytes > mostBytes; oldest.remove()) {
      bytes -= bytesOf(oldest.next());
    }
  }

  static long bytesOf(Tracking tracking) {
    return tracking.periods().stream()
        .mapToLong(
            period ->
                (long) BYTES_PER_POSITION * period.clock().frames() * (period.players().size() + 2))
        .sum();
  }
}
