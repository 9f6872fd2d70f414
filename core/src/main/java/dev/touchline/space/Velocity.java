package dev.touchline.space;

import dev.touchline.match.Point;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.Tracking;

/** A velocity is the slope of the straight line that best fits the positions around a frame. */
public final class Velocity {
  private static final Point NONE = new Point(0, 0);

  /** Milliseconds either side of a frame that are smoothed over. */
  private static final int HALF_WINDOW = 160;

  /** Milliseconds within which the next frame counts too, for feeds of down to 2 Hz. */
  private static final int LONGEST_STEP = 550;

  /** Metres a second beyond which a movement is a tracking error. */
  private static final double FASTEST = 12;

  private Velocity() {}

  /** Whether a match's frames are close enough together to give velocities. */
  public static boolean measurableIn(Tracking tracking) {
    return tracking.periods().stream()
        .allMatch(period -> period.clock().usualStep() * 1000 <= LONGEST_STEP);
  }

  /** Whether another frame is close enough to this one to give velocities. */
  public static boolean measurableAt(FrameClock clock, int frame) {
    return reach(clock, frame, -1) < reach(clock, frame, 1);
  }

  /** In metres a second, multiplied by a sign; zero without a second position close in time. */
  static Point of(Track track, FrameClock clock, int frame, int sign) {
    int count = 0;
    double sumT = 0;
    double sumTt = 0;
    double sumX = 0;
    double sumY = 0;
    double sumTx = 0;
    double sumTy = 0;
    int last = reach(clock, frame, 1);
    for (int near = reach(clock, frame, -1); near <= last; near++) {
      if (track.seenAt(near)) {
        double time = clock.seconds(near) - clock.seconds(frame);
        count++;
        sumT += time;
        sumTt += time * time;
        sumX += track.x(near);
        sumY += track.y(near);
        sumTx += time * track.x(near);
        sumTy += time * track.y(near);
      }
    }
    if (count < 2) {
      return NONE;
    }
    double scale = sign / (count * sumTt - sumT * sumT);
    Point slope =
        new Point(scale * (count * sumTx - sumT * sumX), scale * (count * sumTy - sumT * sumY));
    return slope.distanceTo(NONE) > FASTEST ? NONE : slope;
  }

  /** The last frame of the window, going backwards (-1) or forwards (1). */
  private static int reach(FrameClock clock, int frame, int direction) {
    int edge = frame;
    for (int next = frame + direction; next >= 0 && next < clock.frames(); next += direction) {
      int gap = Math.abs(clock.milliseconds(next) - clock.milliseconds(frame));
      if (gap > (edge == frame ? LONGEST_STEP : HALF_WINDOW)) {
        break;
      }
      edge = next;
    }
    return edge;
  }
}
