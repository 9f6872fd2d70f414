package dev.touchline.formation.spell;

import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Pitch;
import dev.touchline.pitch.Third;
import dev.touchline.possession.Turnover;

/** The parts of open play, each of which has a shape of its own. */
public enum GamePhase {
  BUILD_UP(Phase.IN, "Build-up"),
  PROGRESSION(Phase.IN, "Progression"),
  FINAL_THIRD(Phase.IN, "Final third"),
  ATTACKING_TRANSITION(Phase.IN, "Just after winning the ball"),
  HIGH_BLOCK(Phase.OUT, "High block"),
  MID_BLOCK(Phase.OUT, "Mid block"),
  LOW_BLOCK(Phase.OUT, "Low block"),
  DEFENSIVE_TRANSITION(Phase.OUT, "Just after losing the ball");

  private final Phase phase;
  private final String label;

  GamePhase(Phase phase, String label) {
    this.phase = phase;
    this.label = label;
  }

  public Phase phase() {
    return phase;
  }

  public String label() {
    return label;
  }

  /** By the third that the ball is in; while it is unseen, the team's centre stands in for it. */
  static GamePhase of(TeamFrames frames, int frame, Pitch pitch) {
    double ball = frames.ball(frame).x();
    double x = Double.isNaN(ball) ? frames.centre(frame).x() : ball;
    return of(frames.phase(frame), frames.play(frame).afterTurnover(), frames.age(frame), x, pitch);
  }

  /** So many seconds into a possession, with the ball at x for a team that attacks +x. */
  public static GamePhase of(
      Phase phase, boolean afterTurnover, double age, double x, Pitch pitch) {
    boolean attacking = phase == Phase.IN;
    if (afterTurnover && age < Turnover.TRANSITION_SECONDS) {
      return attacking ? ATTACKING_TRANSITION : DEFENSIVE_TRANSITION;
    }
    return switch (Third.of(x, pitch)) {
      case DEFENSIVE -> attacking ? BUILD_UP : LOW_BLOCK;
      case MIDDLE -> attacking ? PROGRESSION : MID_BLOCK;
      case FINAL -> attacking ? FINAL_THIRD : HIGH_BLOCK;
    };
  }
}
