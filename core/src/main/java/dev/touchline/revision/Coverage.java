package dev.touchline.revision;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Moment;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.TrackedPeriod;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How much of a match's play a feed holds. */
public final class Coverage {
  /** The share of a period's actions or frames that a correction may drop. */
  private static final double CORRECTION = 0.1;

  /** The share of each frame's positions that it may drop: bystanders, but not a team. */
  private static final double BYSTANDERS = 0.3;

  /** Seconds, or the share of a short clip, by which a feed may end sooner and not be cut. */
  private static final double CUT_SECONDS = 20;

  private static final double CUT_SHARE = 0.05;

  /** Fewer lost actions or frames than this are never a cut. */
  private static final int FEWEST_LOST = 3;

  /**
   * @param records actions or frames
   * @param positions of players and, counted apart, of the ball
   */
  private record Held(int records, double first, double last, long positions, int balls) {}

  private final SortedMap<Integer, Held> periods = new TreeMap<>();
  private final String unit;

  public Coverage(Match feed) {
    unit = feed.sheet().hasTracking() ? "frames" : "actions";
    for (Action action : feed.actions()) {
      periods.merge(
          action.period(),
          new Held(1, action.seconds(), action.seconds(), 0, 0),
          (before, next) -> new Held(before.records + 1, before.first, next.last, 0, 0));
    }
    for (TrackedPeriod period : feed.tracking().periods()) {
      FrameClock clock = period.clock();
      periods.put(
          period.number(),
          new Held(
              clock.frames(),
              clock.seconds(0),
              clock.seconds(clock.frames() - 1),
              period.players().stream().mapToLong(player -> player.track().sightings()).sum(),
              period.ball().sightings()));
    }
  }

  /** What would be lost if another feed took this one's place; empty unless it is clearly less. */
  public Optional<String> lossTo(Coverage other) {
    List<String> losses = new ArrayList<>();
    periods.forEach(
        (number, held) -> loss(number, held, other.periods.get(number)).ifPresent(losses::add));
    return losses.isEmpty()
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "%s (it has %,d %s, and %,d are stored)",
                String.join(" and ", losses),
                other.records(),
                unit,
                records()));
  }

  /** Whether neither is clearly less than the other. */
  boolean isAsLongAs(Coverage other) {
    return lossTo(other).isEmpty() && other.lossTo(this).isEmpty();
  }

  /** Such as "1,800 actions become 3,400"; empty where the count is the same. */
  Optional<String> changeTo(Coverage other) {
    return records() == other.records()
        ? Optional.empty()
        : Optional.of(
            String.format(Locale.ROOT, "%,d %s become %,d", records(), unit, other.records()));
  }

  private int records() {
    return periods.values().stream().mapToInt(Held::records).sum();
  }

  private Optional<String> loss(int number, Held own, @Nullable Held other) {
    if (other == null) {
      return Optional.of("period " + number);
    }
    int lost = own.records - other.records;
    double span = own.last - own.first;
    boolean cut = span - (other.last - other.first) > Math.min(CUT_SECONDS, CUT_SHARE * span);
    if (lost >= FEWEST_LOST && cut) {
      return Optional.of(
          other.first - own.first > own.last - other.last
              ? "period %s before %s"
                  .formatted(number, new Moment(number, other.first).minuteLabel())
              : "period %s from %s"
                  .formatted(number, new Moment(number, other.last).minuteLabel()));
    }
    if (lost >= FEWEST_LOST && lost > CORRECTION * own.records) {
      return Optional.of(
          "%s%% of period %s's %s".formatted(100L * lost / own.records, number, unit));
    }
    if (other.positions < (1 - BYSTANDERS) * own.positions) {
      return Optional.of("many players' positions in period " + number);
    }
    return other.balls < (1 - BYSTANDERS) * own.balls
        ? Optional.of("the ball in period " + number)
        : Optional.empty();
  }
}
