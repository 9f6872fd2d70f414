package dev.touchline.join;

import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds how far one period's events are from the tracking's clock: the shift that puts the ball
 * where the events say it was. Every shift is considered, to the second; the best is then refined.
 */
final class BallClock {
  /** Metres within which the ball counts as being at an event. */
  private static final double REACH = 4;

  /** Metres: how far a logged place usually is from the tracked ball. */
  private static final double PLACE_ERROR = 2.5;

  /** Seconds: how near an event must be to a lone frame for that frame to speak of it. */
  private static final double TIME_ERROR = 0.2;

  /** Seconds between frames up to which the ball is taken to move straight. */
  private static final double LONGEST_STEP = 1.01;

  private static final int VOTERS = 400;
  private static final int MILLISECONDS_BETWEEN_SIGHTINGS = 200;

  /** Seconds around the best shift that share its votes, because the ball lingers. */
  private static final int PEAK_WIDTH = 20;

  /** The best shift needs twice the votes of any other, and this many more. */
  private static final int MARGIN = 4;

  private static final int STEPS_PER_SECOND = 50;
  private static final int SECONDS_REFINED = 2;

  /** Seconds below which a difference is within the error of the estimate. */
  private static final double NEGLIGIBLE = 0.15;

  /** An event in the tracking's pitch coordinates, on its own feed's clock. */
  record Mark(double seconds, double x, double y) {}

  private final TrackedPeriod period;
  private final FrameClock clock;
  private final Track ball;
  private final int[] sightings;

  BallClock(TrackedPeriod period) {
    this.period = period;
    clock = period.clock();
    ball = period.ball();
    IntStream.Builder frames = IntStream.builder();
    for (int frame = 0, due = Integer.MIN_VALUE; frame < clock.frames(); frame++) {
      if (ball.seenAt(frame) && clock.milliseconds(frame) >= due) {
        frames.add(frame);
        due = clock.milliseconds(frame) + MILLISECONDS_BETWEEN_SIGHTINGS;
      }
    }
    sightings = frames.build().toArray();
  }

  /** Takes marks in order of time. The clock is unmeasured unless one shift clearly stands out. */
  Link.Clock measure(List<Mark> marks) {
    Link.Clock unmeasured = new Link.Clock(period.number(), 0, false, 0);
    if (marks.isEmpty() || sightings.length == 0) {
      return unmeasured;
    }
    int lowest = (int) (clock.seconds(0) - marks.get(marks.size() - 1).seconds) - 2;
    int[] votes = votes(marks, lowest);
    int best = 0;
    for (int bin = 0; bin < votes.length; bin++) {
      best = votes[bin] > votes[best] ? bin : best;
    }
    for (int bin = 0; bin < votes.length; bin++) {
      if (Math.abs(bin - best) > PEAK_WIDTH && 2 * votes[bin] + MARGIN > votes[best]) {
        return unmeasured;
      }
    }
    if (votes[best] < 2 * MARGIN) {
      return unmeasured;
    }
    double offset = refine(marks, lowest + best);
    int tooEarly =
        (int) marks.stream().filter(mark -> mark.seconds + offset < -SECONDS_REFINED).count();
    return new Link.Clock(
        period.number(), Math.abs(offset) < NEGLIGIBLE ? 0 : offset, true, tooEarly);
  }

  /** For each whole second of shift from the lowest, how many events it brings to the ball. */
  private int[] votes(List<Mark> marks, int lowest) {
    double highest = clock.seconds(clock.frames() - 1) - marks.get(0).seconds;
    int[] votes = new int[(int) (highest - lowest) + 2];
    int voters = Math.min(VOTERS, marks.size());
    for (int voter = 0; voter < voters; voter++) {
      Mark mark = marks.get(voter * marks.size() / voters);
      double x = 100 * mark.x;
      double y = 100 * mark.y;
      int unvoted = 0;
      for (int frame : sightings) {
        double dx = ball.xCentimetres(frame) - x;
        double dy = ball.yCentimetres(frame) - y;
        if (dx * dx + dy * dy <= 100 * REACH * 100 * REACH) {
          int below = (int) (clock.seconds(frame) - mark.seconds - lowest);
          for (int bin = Math.max(below, unvoted); bin <= below + 1; bin++) {
            votes[bin]++;
          }
          unvoted = below + 2;
        }
      }
    }
    return votes;
  }

  /** Searches by tenths of a second, then by fiftieths. */
  private double refine(List<Mark> marks, int wholeSeconds) {
    int tenth = STEPS_PER_SECOND / 10;
    int rough =
        bestStep(marks, wholeSeconds * STEPS_PER_SECOND, SECONDS_REFINED * STEPS_PER_SECOND, tenth);
    return (double) bestStep(marks, rough, tenth, 1) / STEPS_PER_SECOND;
  }

  private int bestStep(List<Mark> marks, int centre, int radius, int stride) {
    int best = centre;
    double bestFit = 0;
    for (int step = centre - radius; step <= centre + radius; step += stride) {
      double fit = 0;
      for (Mark mark : marks) {
        fit += closeness(mark, mark.seconds + (double) step / STEPS_PER_SECOND);
      }
      if (fit > bestFit) {
        bestFit = fit;
        best = step;
      }
    }
    return best;
  }

  /** From 1 with the ball on the mark at that time, falling as a bell curve in place and time. */
  private double closeness(Mark mark, double seconds) {
    int after = clock.firstFrom(seconds);
    int before = after - 1;
    boolean bracketed = before >= 0 && after < clock.frames();
    double step = bracketed ? clock.seconds(after) - clock.seconds(before) : Double.NaN;
    if (step <= LONGEST_STEP && isContinuousAround(before)) {
      double share = (seconds - clock.seconds(before)) / step;
      double x = ball.x(before) + share * (ball.x(after) - ball.x(before));
      double y = ball.y(before) + share * (ball.y(after) - ball.y(before));
      return bell(mark, x, y, 0);
    }
    int frame = clock.nearest(seconds);
    return bell(mark, ball.x(frame), ball.y(frame), clock.seconds(frame) - seconds);
  }

  /** Sparse frames that happen to fall close together are still lone frames. */
  private boolean isContinuousAround(int frame) {
    int from = Math.max(0, frame - 2);
    int to = Math.min(clock.frames() - 1, frame + 3);
    return clock.seconds(to) - clock.seconds(from) <= (to - from) * LONGEST_STEP;
  }

  private static double bell(Mark mark, double x, double y, double secondsOff) {
    double place =
        ((x - mark.x) * (x - mark.x) + (y - mark.y) * (y - mark.y)) / (PLACE_ERROR * PLACE_ERROR);
    double time = secondsOff * secondsOff / (TIME_ERROR * TIME_ERROR);
    return Double.isNaN(place) ? 0 : Math.exp(-(place + time) / 2);
  }
}
