package dev.touchline.value;

import dev.touchline.match.Side;
import java.util.List;

/**
 * Brings a model's goals to one competition's level: vendors place shots differently, and leagues
 * finish differently.
 *
 * @param factor the competition's goals for each expected goal, penalties apart
 */
public record Calibration(double factor) {
  public static final Calibration NONE = new Calibration(1);

  /** Imagined goals at the model's own rate: competitions differ by about 1 / sqrt of this. */
  private static final double PRIOR_GOALS = 60;

  private static final double SUREST_CHANCE = 0.98;

  public static Calibration of(List<MatchValues> matches) {
    double goals = PRIOR_GOALS;
    double expected = PRIOR_GOALS;
    for (MatchValues match : matches) {
      for (Side side : Side.values()) {
        goals += match.team(side).nonPenaltyGoals();
        expected += match.team(side).nonPenaltyXg();
      }
    }
    return new Calibration(goals / expected);
  }

  public Shot of(Shot shot) {
    return shot.isPenalty()
        ? shot
        : new Shot(shot.action(), Math.min(SUREST_CHANCE, factor * shot.xg()));
  }

  /** A side's expected goals, penalties included. */
  public double xg(MatchValues.TeamValues side) {
    return side.xg() + (factor - 1) * side.nonPenaltyXg();
  }
}
