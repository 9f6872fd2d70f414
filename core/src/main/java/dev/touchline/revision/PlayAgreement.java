package dev.touchline.revision;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.join.BallPath;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How far two of a vendor's feeds show the same play, over the time that both cover. */
public enum PlayAgreement {
  /** As a copy does, whole or in part. */
  IDENTICAL,
  /** As a corrected version does. */
  CLOSE,
  /** They cover no time in common. */
  UNKNOWN,
  DIFFERENT;

  private static final double ALL_ACTIONS = 0.9;
  private static final double ALL_POSITIONS = 0.99;
  private static final double MOST = 0.7;

  /** Seconds and metres by which a correction may move an action and leave it recognisable. */
  private static final double SAME_TIME = 1;

  private static final double SAME_PLACE = 2;

  /** Two positions agree within this share of how far players roam, and so many metres more. */
  private static final double ROAMING = 0.25;

  private static final double ROUNDING = 0.05;

  /** Milliseconds between two frames of one instant. */
  private static final int SAME_FRAME = 20;

  private static final int FRAMES_COMPARED = 200;

  /** Both must have the same side at home and the same ids for their players. */
  public static PlayAgreement between(Match first, Match second) {
    boolean tracking = first.sheet().hasTracking();
    double share = tracking ? ofFrames(first, second) : ofActions(first, second);
    if (share >= (tracking ? ALL_POSITIONS : ALL_ACTIONS)) {
      return IDENTICAL;
    }
    if (share >= MOST || (!tracking && BallPath.of(first).agreesWith(BallPath.of(second)))) {
      return CLOSE;
    }
    return Double.isNaN(share) ? UNKNOWN : DIFFERENT;
  }

  public boolean isSamePlay() {
    return this == IDENTICAL || this == CLOSE;
  }

  /** The share of the smaller feed's actions that the larger has too. */
  private static double ofActions(Match first, Match second) {
    boolean firstIsSmaller = first.actions().size() <= second.actions().size();
    NavigableMap<Moment, List<Action>> larger =
        (firstIsSmaller ? second : first)
            .actions().stream()
                .collect(Collectors.groupingBy(Action::at, TreeMap::new, Collectors.toList()));
    int compared = 0;
    int found = 0;
    for (Action action : (firstIsSmaller ? first : second).actions()) {
      Moment from = new Moment(action.period(), action.seconds() - SAME_TIME);
      Moment until = new Moment(action.period(), action.seconds() + SAME_TIME);
      if (!until.isBefore(larger.firstKey()) && !larger.lastKey().isBefore(from)) {
        compared++;
        Stream<Action> near =
            larger.subMap(from, true, until, true).values().stream().flatMap(List::stream);
        found += near.anyMatch(other -> areAlike(action, other)) ? 1 : 0;
      }
    }
    return (double) found / compared;
  }

  private static boolean areAlike(Action one, Action other) {
    double apart =
        Math.hypot(
            Math.abs(one.x()) - Math.abs(other.x()), Math.abs(one.y()) - Math.abs(other.y()));
    return Double.isNaN(apart) ? Objects.equals(one.player(), other.player()) : apart <= SAME_PLACE;
  }

  /**
   * The share of positions that agree. They are taken from the centre of all players, which both
   * forgives a corrected origin and leaves out the drift that two matches may have in common.
   */
  private static double ofFrames(Match first, Match second) {
    List<Double> distances = new ArrayList<>();
    DoubleSummaryStatistics roaming = new DoubleSummaryStatistics();
    int inBoth = 0;
    int inSparser = 0;
    for (TrackedPeriod period : first.tracking().periods()) {
      TrackedPeriod other = second.tracking().period(period.number()).orElse(null);
      if (other == null) {
        continue;
      }
      Map<PlayerId, Point> previous = new HashMap<>();
      List<int[]> shared = sharedFrames(period.clock(), other.clock());
      inBoth += shared.size();
      inSparser +=
          Math.min(
              framesWithin(period.clock(), other.clock()),
              framesWithin(other.clock(), period.clock()));
      for (int index = 0; index < shared.size(); index += 1 + shared.size() / FRAMES_COMPARED) {
        int[] frames = shared.get(index);
        Map<PlayerId, Point> these = places(period, frames[0]);
        Map<PlayerId, Point> those = places(other, frames[1]);
        these.keySet().retainAll(those.keySet());
        those.keySet().retainAll(these.keySet());
        centre(these);
        centre(those);
        these.forEach(
            (player, place) -> {
              distances.add(place.distanceTo(requireNonNull(those.get(player))));
              roaming.accept(place.distanceTo(previous.computeIfAbsent(player, id -> place)));
            });
      }
    }
    double tolerance = ROAMING * roaming.getAverage() + ROUNDING;
    long agreeing = distances.stream().filter(distance -> distance <= tolerance).count();
    // Frames that only one feed has, at times that both cover, are a disagreement too.
    return (double) agreeing
        / Math.max(1, distances.size())
        * Math.min(inBoth, inSparser)
        / inSparser;
  }

  private static int framesWithin(FrameClock clock, FrameClock other) {
    double end = other.seconds(other.frames() - 1);
    return Math.max(0, clock.firstFrom(end + 0.001) - clock.firstFrom(other.seconds(0)));
  }

  /** The times that both clocks have, as the frame of each. */
  private static List<int[]> sharedFrames(FrameClock first, FrameClock second) {
    List<int[]> shared = new ArrayList<>();
    for (int frame = 0, other = 0; frame < first.frames() && other < second.frames(); ) {
      int apart = first.milliseconds(frame) - second.milliseconds(other);
      if (Math.abs(apart) <= SAME_FRAME) {
        shared.add(new int[] {frame++, other++});
      } else if (apart < 0) {
        frame++;
      } else {
        other++;
      }
    }
    return shared;
  }

  /** With the home side attacking +x. */
  private static Map<PlayerId, Point> places(TrackedPeriod period, int frame) {
    int sign = period.homeAttacks().sign();
    Map<PlayerId, Point> places = new LinkedHashMap<>();
    for (TrackedPlayer player : period.players()) {
      Track track = player.track();
      if (track.seenAt(frame)) {
        places.put(player.id(), new Point(sign * track.x(frame), sign * track.y(frame)));
      }
    }
    return places;
  }

  private static void centre(Map<PlayerId, Point> places) {
    if (places.size() > 1) {
      double x = places.values().stream().mapToDouble(Point::x).sum() / places.size();
      double y = places.values().stream().mapToDouble(Point::y).sum() / places.size();
      places.replaceAll((player, place) -> new Point(place.x() - x, place.y() - y));
    }
  }
}
