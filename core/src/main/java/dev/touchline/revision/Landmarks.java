package dev.touchline.revision;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Hashes of the play at fixed times. A copy of a feed shares some of them whatever its ids, even if
 * it is cut short or corrected, so copies are found in an index and not by comparing every pair.
 */
public final class Landmarks {
  /** Seconds into each period. */
  private static final List<Integer> TIMES = List.of(0, 60, 300, 900, 1800, 2400);

  /** Passes in one landmark. Every match opens with the same one. */
  private static final int PASSES = 4;

  private Landmarks() {}

  public static List<String> of(Match feed) {
    Set<Integer> hashes = new LinkedHashSet<>();
    Map<Integer, List<Action>> passes =
        feed.actions().stream()
            .filter(action -> action.type() == Action.Type.PASS)
            .collect(Collectors.groupingBy(Action::period, TreeMap::new, Collectors.toList()));
    for (int time : TIMES) {
      passes.values().forEach(period -> ofPasses(period, time).ifPresent(hashes::add));
      feed.tracking().periods().forEach(period -> ofFrame(period, time).ifPresent(hashes::add));
    }
    return hashes.stream().map(Integer::toHexString).toList();
  }

  /** Signs are left out, since part of a match may not show which way a side attacks. */
  private static Optional<Integer> ofPasses(List<Action> passes, int time) {
    List<Long> values =
        passes.stream()
            .dropWhile(pass -> pass.seconds() < time)
            .limit(PASSES)
            .flatMap(pass -> Stream.of(pass.seconds(), Math.abs(pass.x()), Math.abs(pass.y())))
            .map(value -> Math.round(value.doubleValue()))
            .toList();
    return values.isEmpty() ? Optional.empty() : Optional.of(values.hashCode());
  }

  private static Optional<Integer> ofFrame(TrackedPeriod period, int time) {
    for (int frame = period.clock().firstFrom(time); frame < period.clock().frames(); frame++) {
      List<Integer> places = new ArrayList<>();
      for (TrackedPlayer player : period.players()) {
        Track track = player.track();
        if (track.seenAt(frame)) {
          places.add(
              Math.abs(track.xCentimetres(frame)) << 16 | Math.abs(track.yCentimetres(frame)));
        }
      }
      if (!places.isEmpty()) {
        Collections.sort(places);
        return Optional.of(places.hashCode());
      }
    }
    return Optional.empty();
  }
}
