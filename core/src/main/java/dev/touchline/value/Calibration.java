package dev.touchline.value;

import dev.touchline.match.Side;
import dev.touchline.value.MatchValues.PlayerCredit;
import java.util.List;

/**
 * Brings a model's goals to one competition's level: vendors place shots differently, and leagues
 * finish differently.
 *
 * @param factor the competition's goals for each expected goal, penalties apart
 * @param postShotFactor the same for the shots that keepers faced
 */
public record Calibration(double factor, double postShotFactor) {
  public static final Calibration NONE = new Calibration(1, 1);

  /** Imagined goals at the model's own rate: competitions differ by about 1 / sqrt of this. */
  private static final double PRIOR_GOALS = 60;

  private static final double SUREST_CHANCE = 0.98;

  public static Calibration of(List<MatchValues> matches) {
    double goals = PRIOR_GOALS;
    double expected = PRIOR_GOALS;
    double conceded = PRIOR_GOALS;
    double faced = PRIOR_GOALS;
    for (MatchValues match : matches) {
      for (Side side : Side.values()) {
        goals += match.team(side).nonPenaltyGoals();
        expected += match.team(side).nonPenaltyXg();
        for (PlayerCredit player : match.team(side).players()) {
          faced += player.postShotXg();
          conceded += player.postShotXg() - player.credit().inGoals(ValuePart.GOALKEEPING, 1);
        }
      }
    }
    return new Calibration(goals / expected, conceded / faced);
  }

  public Shot of(Shot shot) {
    return shot.isPenalty()
        ? shot
        : new Shot(shot.action(), Math.min(SUREST_CHANCE, factor * shot.xg()));
  }

  public double ofPostShot(double xg) {
    return Math.min(SUREST_CHANCE, postShotFactor * xg);
  }

  /** Without this a generous post-shot model would flatter whichever keeper is busiest. */
  public Credit of(PlayerCredit player) {
    return player.postShotXg() == 0
        ? player.credit()
        : player.credit().plus(ValuePart.GOALKEEPING, (postShotFactor - 1) * player.postShotXg());
  }

  /** A side's expected goals, penalties included. */
  public double xg(MatchValues.TeamValues side) {
    return side.xg() + (factor - 1) * side.nonPenaltyXg();
  }
}
