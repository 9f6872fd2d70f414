package dev.touchline.value;

import static dev.touchline.value.Term.flag;

import dev.touchline.event.Action.Restart;
import dev.touchline.match.Pitch;
import java.util.List;

/**
 * The terms of a state's log threat. Advance runs from -1 on a side's own goal line to 1 on the
 * other, and width from 0 in the middle to 1 on a touchline.
 */
public enum ThreatTerm {
  INTERCEPT,
  ADVANCE,
  ADVANCE_SQUARED,
  ADVANCE_CUBED,
  WIDTH,
  WIDTH_ADVANCE,
  /** 1 in the goal mouth, and a half at eight metres. */
  NEAR_GOAL,
  NEAR_GOAL_HEAD_ON,
  COUNTER,
  COUNTER_ADVANCE,
  IN_THE_AIR,
  IN_THE_AIR_NEAR_GOAL,
  PAST_DEFENDER,
  THROW_IN,
  THROW_IN_ADVANCE,
  FREE_KICK,
  FREE_KICK_ADVANCE,
  CORNER,
  GOAL_KICK;

  static final List<ThreatTerm> ALL = List.of(values());

  private static final double NEAR_METRES = 8;

  /** Every term at once and in order, since they share their arithmetic. */
  static double[] allOf(BallState ball) {
    GoalView place = ball.place();
    double distance = place.distance();
    double advance = Math.max(-1, 1 - place.depth() / (Pitch.STANDARD.length() / 2));
    double width = Math.abs(place.left()) / (Pitch.STANDARD.width() / 2);
    double near = 1 / (1 + distance * distance / (NEAR_METRES * NEAR_METRES));
    double counter = flag(ball.counter());
    double air = flag(ball.inTheAir());
    double throwIn = flag(ball.restart() == Restart.THROW_IN);
    double freeKick = flag(ball.restart() == Restart.FREE_KICK);
    return new double[] {
      1,
      advance,
      advance * advance,
      advance * advance * advance,
      width,
      width * advance,
      near,
      near * (1 + place.depth()) / (1 + distance),
      counter,
      counter * advance,
      air,
      air * near,
      flag(ball.pastDefender()),
      throwIn,
      throwIn * advance,
      freeKick,
      freeKick * advance,
      flag(ball.restart() == Restart.CORNER),
      flag(ball.restart() == Restart.GOAL_KICK)
    };
  }
}
