package dev.touchline.value;

import static dev.touchline.value.Term.flag;

import dev.touchline.event.Action.Restart;
import dev.touchline.match.Pitch;
import java.util.List;

/**
 * The terms of a state's log threat. Advance runs from -1 on a side's own goal line to 1 on the
 * other, and width from 0 in the middle to 1 on a touchline.
 */
public enum ThreatTerm implements Term<BallState> {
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
  GOAL_KICK,
  KICK_OFF;

  static final List<ThreatTerm> ALL = List.of(values());

  private static final double NEAR_METRES = 8;

  @Override
  public double of(BallState ball) {
    GoalView place = ball.place();
    double advance = Math.max(-1, 1 - place.depth() / (Pitch.STANDARD.length() / 2));
    double width = Math.abs(place.left()) / (Pitch.STANDARD.width() / 2);
    return switch (this) {
      case INTERCEPT -> 1;
      case ADVANCE -> advance;
      case ADVANCE_SQUARED -> advance * advance;
      case ADVANCE_CUBED -> advance * advance * advance;
      case WIDTH -> width;
      case WIDTH_ADVANCE -> width * advance;
      case NEAR_GOAL -> nearness(place);
      case NEAR_GOAL_HEAD_ON -> nearness(place) * (1 + place.depth()) / (1 + place.distance());
      case COUNTER -> flag(ball.counter());
      case COUNTER_ADVANCE -> ball.counter() ? advance : 0;
      case IN_THE_AIR -> flag(ball.inTheAir());
      case IN_THE_AIR_NEAR_GOAL -> ball.inTheAir() ? nearness(place) : 0;
      case PAST_DEFENDER -> flag(ball.pastDefender());
      case THROW_IN -> flag(ball.restart() == Restart.THROW_IN);
      case THROW_IN_ADVANCE -> ball.restart() == Restart.THROW_IN ? advance : 0;
      case FREE_KICK -> flag(ball.restart() == Restart.FREE_KICK);
      case FREE_KICK_ADVANCE -> ball.restart() == Restart.FREE_KICK ? advance : 0;
      case CORNER -> flag(ball.restart() == Restart.CORNER);
      case GOAL_KICK -> flag(ball.restart() == Restart.GOAL_KICK);
      case KICK_OFF -> flag(ball.restart() == Restart.KICK_OFF);
    };
  }

  private static double nearness(GoalView place) {
    double squared = place.depth() * place.depth() + place.left() * place.left();
    return 1 / (1 + squared / (NEAR_METRES * NEAR_METRES));
  }
}
