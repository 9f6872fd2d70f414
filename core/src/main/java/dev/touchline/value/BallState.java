package dev.touchline.value;

import dev.touchline.event.Action.Restart;
import dev.touchline.match.Side;

/**
 * Who has the ball, where and how.
 *
 * @param restart the dead ball that is about to be taken, if any
 * @param counter whether the side has only just won it in open play
 * @param inTheAir whether it arrives as a high ball
 * @param pastDefender whether a through ball or a take-on has just beaten somebody
 */
public record BallState(
    Side side,
    GoalView place,
    Restart restart,
    boolean counter,
    boolean inTheAir,
    boolean pastDefender) {
  /** On the ground in settled open play. */
  static BallState settled(Side side, GoalView place) {
    return new BallState(side, place, Restart.NONE, false, false, false);
  }

  /** Its threat as one side sees it: negative when the other has the ball. */
  double worthTo(Side viewer, double threat) {
    return side == viewer ? threat : -threat;
  }

  /** The home side's like state at the middle of a two-metre square on the left. */
  BallState pooled() {
    GoalView square =
        new GoalView(
            2 * Math.floor(place.depth() / 2) + 1, 2 * Math.floor(Math.abs(place.left()) / 2) + 1);
    return new BallState(Side.HOME, square, restart, counter, inTheAir, pastDefender);
  }
}
