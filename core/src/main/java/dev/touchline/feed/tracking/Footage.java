package dev.touchline.feed.tracking;

import dev.touchline.match.Interval;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** One period's frames in order. */
final class Footage {
  /** Seconds between frames beyond which movement cannot be followed. */
  private static final double SPARSE_STEP = 0.5;

  /** Frames may begin this many seconds after the kick-off, or end so long before the whistle. */
  private static final double SLACK = 120;

  /** Enough frames for an average position. */
  private static final int SAMPLES = 500;

  final int number;
  final FrameClock clock;
  final Track ball;
  final List<TrackedPlayer> players;
  final BallFlags flags;

  /** The usual seconds between frames, and a millisecond for a lone frame. */
  final double step;

  final double duration;

  /** The part of the period that the frames speak for. */
  final Interval covered;

  /** Set once the ends are known. */
  Direction homeAttacks = Direction.RIGHTWARDS;

  private final byte[] homeSeen;
  private final byte[] awaySeen;

  Footage(
      int number,
      double listedSeconds,
      FrameClock clock,
      Track ball,
      List<TrackedPlayer> players,
      BallFlags flags) {
    this.number = number;
    this.clock = clock;
    this.ball = ball;
    this.players = players;
    this.flags = flags;
    step = Math.max(0.001, clock.usualStep());
    double first = clock.seconds(0);
    double last = clock.seconds(frames() - 1);
    double end = Math.rint((last + step) * 1000) / 1000;
    duration = listedSeconds > last ? listedSeconds : end;
    covered =
        new Interval(number, first <= SLACK ? 0 : first, duration - end <= SLACK ? duration : end);
    homeSeen = new byte[frames()];
    awaySeen = new byte[frames()];
    players.forEach(player -> countSightings(player.track(), seen(player.side())));
  }

  /** The same frames with other tracks. */
  Footage with(Track newBall, List<TrackedPlayer> newPlayers) {
    return new Footage(number, duration, clock, newBall, newPlayers, flags);
  }

  /** The x of those of a side who are seen in a frame. */
  DoubleSummaryStatistics placesAlong(Side side, int frame) {
    DoubleSummaryStatistics places = new DoubleSummaryStatistics();
    for (TrackedPlayer player : players) {
      if (player.side() == side && player.track().seenAt(frame)) {
        places.accept(player.track().x(frame));
      }
    }
    return places;
  }

  int frames() {
    return clock.frames();
  }

  Direction attackOf(Side side) {
    return side == Side.HOME ? homeAttacks : homeAttacks.reversed();
  }

  boolean isSparse() {
    return step > SPARSE_STEP;
  }

  /** The longest time between two frames that is no gap in the data. */
  double longestStep() {
    return Math.max(1, 4 * step);
  }

  int playersSeen(Side side, int frame) {
    return seen(side)[frame];
  }

  private byte[] seen(Side side) {
    return side == Side.HOME ? homeSeen : awaySeen;
  }

  /** A track's mean x over evenly spread frames of an interval; NaN if it is unseen in them. */
  double meanX(Track track, Interval interval) {
    int from = clock.firstFrom(interval.start());
    int until = clock.firstFrom(interval.end());
    double sum = 0;
    int count = 0;
    for (int frame = from; frame < until; frame += stride(until - from)) {
      if (track.seenAt(frame)) {
        sum += track.x(frame);
        count++;
      }
    }
    return sum / count;
  }

  /** The step that takes a fair sample of so many frames. */
  static int stride(int frames) {
    return 1 + frames / SAMPLES;
  }

  private static void countSightings(Track track, byte[] counts) {
    for (int frame = 0; frame < counts.length; frame++) {
      if (track.seenAt(frame)) {
        counts[frame]++;
      }
    }
  }
}
