package dev.touchline.feed.tracking;

import dev.touchline.match.Pitch;
import dev.touchline.tracking.Track;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** When the ball is dead, for vendors that do not say: it is out, lies still or has vanished. */
final class Stoppages {
  /** Metres beyond a line, to allow for tracking error. */
  private static final double OUT_BY = 0.5;

  /** A ball that stays within so many metres for so many seconds has been placed for a restart. */
  private static final double STILL_METRES = 0.5;

  private static final double STILL_SECONDS = 4;
  private static final double VANISHED_SECONDS = 3;

  private Stoppages() {}

  /** A vanished ball counts only where the ball is all there is to go by. */
  static BitSet infer(Footage footage, Pitch pitch, boolean needsBall) {
    BitSet dead = new BitSet();
    if (footage.isSparse()) {
      return dead;
    }
    Track ball = footage.ball;
    IntPredicate out =
        frame ->
            Math.abs(ball.x(frame)) > pitch.length() / 2 + OUT_BY
                || Math.abs(ball.y(frame)) > pitch.width() / 2 + OUT_BY;
    markRuns(footage, dead, 0, (from, frame) -> out.test(frame));
    markRuns(footage, dead, STILL_SECONDS, (from, frame) -> isNear(ball, from, frame));
    if (needsBall) {
      markRuns(footage, dead, VANISHED_SECONDS, (from, frame) -> !ball.seenAt(frame));
    }
    return dead;
  }

  /** Whether a frame continues the run that began at another. */
  private interface Run {
    boolean continues(int from, int frame);
  }

  private static void markRuns(Footage footage, BitSet dead, double leastSeconds, Run run) {
    int from = 0;
    while (from < footage.frames()) {
      int until = from;
      while (until < footage.frames() && run.continues(from, until)) {
        until++;
      }
      if (until > from
          && footage.clock.seconds(until - 1) - footage.clock.seconds(from) >= leastSeconds) {
        dead.set(from, until);
      }
      from = Math.max(until, from + 1);
    }
  }

  private static boolean isNear(Track ball, int from, int frame) {
    double dx = ball.x(frame) - ball.x(from);
    double dy = ball.y(frame) - ball.y(from);
    return dx * dx + dy * dy <= STILL_METRES * STILL_METRES;
  }
}
