package dev.touchline.value;

import dev.touchline.match.Pitch;
import dev.touchline.pitch.PenaltyArea;

/**
 * A place as it lies towards the goal that is attacked.
 *
 * @param depth metres short of the goal line
 * @param left metres to the attackers' left of the goal's centre
 */
public record GoalView(double depth, double left) {
  static GoalView from(double x, double y, Pitch pitch) {
    return new GoalView(Math.max(0, pitch.length() / 2 - x), y);
  }

  boolean isKnown() {
    return Double.isFinite(depth + left);
  }

  /** Metres to the goal's centre. */
  double distance() {
    return Math.sqrt(depth * depth + left * left);
  }

  /** The radians that the goal's mouth fills. */
  double angle() {
    double post = PenaltyArea.GOAL_HALF_WIDTH;
    return Math.atan2(2 * post * depth, depth * depth + left * left - post * post);
  }

  /** Radians to the left of straight out, as the keeper must turn to face it. */
  double bearing() {
    return Math.atan2(left, depth);
  }
}
