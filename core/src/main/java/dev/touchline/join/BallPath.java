package dev.touchline.join;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Who had the ball where and when, by one feed. Two vendors never log the same events, but a
 * match's passes start in about the same places at about the same times in both.
 */
public final class BallPath {
  /** Metres between two vendors' places for one touch. */
  private static final double REACH = 8;

  /** Seconds between two vendors' times for one touch, once their clocks agree. */
  private static final int TIME_ERROR = 3;

  /** Seconds by which two clocks may differ in a period. */
  private static final int LARGEST_SHIFT = 180;

  /** The share of touches that must agree. Feeds of two matches reach about a twentieth. */
  private static final double LEAST_SHARED = 0.3;

  private static final int FEWEST_SHARED = 12;

  /** How many times better than at a typical shift they must agree. */
  private static final int CONTRAST = 3;

  /** With the side attacking +x. */
  private record Sighting(double seconds, Side side, PlayerId player, double x, double y) {}

  private final SortedMap<Integer, List<Sighting>> byPeriod = new TreeMap<>();

  private BallPath() {}

  public static BallPath of(Match feed) {
    BallPath path = new BallPath();
    for (Action action : feed.actions()) {
      if (action.type() == Action.Type.PASS && action.player() != null) {
        path.add(
            action.period(),
            new Sighting(action.seconds(), action.side(), action.player(), action.x(), action.y()));
      }
    }
    feed.tracking().periods().forEach(path::addEachSecond);
    return path;
  }

  private void addEachSecond(TrackedPeriod period) {
    FrameClock clock = period.clock();
    for (int frame = 0; frame < clock.frames(); frame = clock.firstFrom(clock.seconds(frame) + 1)) {
      TrackedPlayer nearest = Linker.nearestToBall(period.players(), period.ball(), frame);
      if (nearest != null) {
        int sign = period.attackOf(nearest.side()).sign();
        add(
            period.number(),
            new Sighting(
                clock.seconds(frame),
                nearest.side(),
                nearest.id(),
                sign * period.ball().x(frame),
                sign * period.ball().y(frame)));
      }
    }
  }

  private void add(int period, Sighting sighting) {
    byPeriod.computeIfAbsent(period, number -> new ArrayList<>()).add(sighting);
  }

  /** The number of the match's minutes in which the ball is seen. */
  int minutes() {
    return byPeriod.values().stream()
        .mapToInt(path -> (int) path.stream().map(at -> (int) at.seconds / 60).distinct().count())
        .sum();
  }

  /** Whether both are of one match, with the same side at home. */
  public boolean agreesWith(BallPath other) {
    return !sharedTouches(other, false).isEmpty();
  }

  /** Each touch that both saw, with the other's player first; none if they are of two matches. */
  List<PlayerLinks.Touch> sharedTouches(BallPath other, boolean swapped) {
    List<PlayerLinks.Touch> touches = new ArrayList<>();
    byPeriod.forEach(
        (period, own) -> {
          List<Sighting> theirs = other.byPeriod.getOrDefault(period, List.of());
          List<Sighting> fewer = own.size() <= theirs.size() ? own : theirs;
          List<List<PlayerLinks.Touch>> byShift = byShift(own, theirs, swapped, fewer == own);
          byShift.sort(Comparator.comparingInt(List::size));
          List<PlayerLinks.Touch> best = byShift.get(byShift.size() - 1);
          int typical = byShift.get(byShift.size() / 2).size();
          if (best.size() >= Math.max(FEWEST_SHARED, LEAST_SHARED * fewer.size())
              && best.size() >= CONTRAST * typical) {
            touches.addAll(best);
          }
        });
    return touches;
  }

  /** For each whole second of shift between the clocks, the touches that it brings together. */
  private static List<List<PlayerLinks.Touch>> byShift(
      List<Sighting> own, List<Sighting> theirs, boolean swapped, boolean ownAreFewer) {
    List<List<PlayerLinks.Touch>> byShift = new ArrayList<>();
    for (int bin = 0; bin <= 2 * (LARGEST_SHIFT + TIME_ERROR); bin++) {
      byShift.add(new ArrayList<>());
    }
    List<Sighting> many = ownAreFewer ? theirs : own;
    int from = 0;
    for (Sighting one : ownAreFewer ? own : theirs) {
      while (from < many.size() && many.get(from).seconds < one.seconds - LARGEST_SHIFT) {
        from++;
      }
      int unfilled = 0;
      for (Sighting other : many.subList(from, many.size())) {
        double shift = other.seconds - one.seconds;
        if (shift > LARGEST_SHIFT) {
          break;
        }
        double dx = one.x - other.x;
        double dy = one.y - other.y;
        if (other.side == Link.across(one.side, swapped) && dx * dx + dy * dy <= REACH * REACH) {
          PlayerLinks.Touch touch =
              ownAreFewer
                  ? new PlayerLinks.Touch(other.player, one.player)
                  : new PlayerLinks.Touch(one.player, other.player);
          int first = (int) (shift + LARGEST_SHIFT);
          for (int bin = Math.max(first, unfilled); bin < first + 2 * TIME_ERROR; bin++) {
            byShift.get(bin).add(touch);
          }
          unfilled = first + 2 * TIME_ERROR;
        }
      }
    }
    return byShift;
  }
}
