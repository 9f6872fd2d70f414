package dev.touchline.workspace;

import dev.touchline.match.MatchId;
import dev.touchline.tracking.Tracking;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The frames that were read last, since several analyses of one match tend to follow each other.
 */
final class RecentTracking {
  private static final long MOST_BYTES = Math.min(160L << 20, Runtime.getRuntime().maxMemory() / 8);
  private static final long BYTES_PER_POSITION = 4;

  private final Map<MatchId, Tracking> leastRecentFirst = new LinkedHashMap<>(16, 0.75f, true);

  Tracking get(MatchId match, Supplier<Tracking> read) {
    Tracking tracking = find(match);
    if (tracking == null) {
      tracking = read.get();
      add(match, tracking);
    }
    return tracking;
  }

  private synchronized @Nullable Tracking find(MatchId match) {
    return leastRecentFirst.get(match);
  }

  private synchronized void add(MatchId match, Tracking tracking) {
    leastRecentFirst.put(match, tracking);
    long bytes = leastRecentFirst.values().stream().mapToLong(RecentTracking::bytesOf).sum();
    for (Iterator<Tracking> held = leastRecentFirst.values().iterator();
        bytes > MOST_BYTES;
        held.remove()) {
      bytes -= bytesOf(held.next());
    }
  }

  private static long bytesOf(Tracking tracking) {
    return tracking.periods().stream()
        .mapToLong(
            period -> BYTES_PER_POSITION * period.clock().frames() * (period.players().size() + 2))
        .sum();
  }
}
