package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.numeric.Clamp;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import dev.touchline.pitch.PenaltyArea;
import java.util.List;
import java.util.SortedMap;

/**
 * The chance that a shot on target beats an average keeper, from its expected goals and where in
 * the goal it was bound. It judges keepers only: it knows what the shooter did not.
 *
 * @param placed for a shot whose place in the goal is recorded
 * @param unplaced for one that is only known to be on target
 */
public record PostShotModel(
    SortedMap<Placement, Double> placed, SortedMap<Placement, Double> unplaced) {
  private static final double PRIOR_PRECISION = 1;
  private static final double CROSSBAR_METRES = 2.44;

  /**
   * The terms of the log-odds. Width runs from 0 to 1 at a post, height from -1 to 1 at the bar.
   */
  public enum Placement implements Term<Shot> {
    INTERCEPT,
    CHANCE_LOG_ODDS,
    PENALTY,
    WIDTH,
    WIDTH_BY_CHANCE,
    HEIGHT,
    HIGH_OR_LOW;

    static final List<Placement> ALL = List.of(values());
    static final List<Placement> WITHOUT_PLACE = List.of(INTERCEPT, CHANCE_LOG_ODDS, PENALTY);

    @Override
    public double of(Shot shot) {
      Qualifiers seen = shot.action().qualifiers();
      double logOdds = Math.log(shot.xg() / (1 - shot.xg()));
      double width = Math.min(1, Math.abs(seen.goalMouthY()) / PenaltyArea.GOAL_HALF_WIDTH);
      double height = Clamp.between(-1, 2 * seen.goalMouthZ() / CROSSBAR_METRES - 1, 1);
      return switch (this) {
        case INTERCEPT -> 1;
        case CHANCE_LOG_ODDS -> logOdds;
        case PENALTY -> Term.flag(shot.isPenalty());
        case WIDTH -> width;
        case WIDTH_BY_CHANCE -> width * logOdds;
        case HEIGHT -> height;
        case HIGH_OR_LOW -> Math.abs(height);
      };
    }
  }

  public PostShotModel {
    placed = Term.checked(Placement.ALL, placed);
    unplaced = Term.checked(Placement.WITHOUT_PLACE, unplaced);
  }

  /** 0 for a shot that was blocked or off target. */
  public double expectedGoals(Shot shot) {
    return isOnTarget(shot)
        ? Family.LOGISTIC.mean(Term.score(isPlaced(shot) ? placed : unplaced, shot))
        : 0;
  }

  /** The mean over the shots on target. */
  public double logLoss(List<Shot> shots) {
    return shots.stream()
        .filter(PostShotModel::isOnTarget)
        .mapToDouble(shot -> new Shot(shot.action(), expectedGoals(shot)).logLoss())
        .average()
        .orElse(Double.NaN);
  }

  public static PostShotModel fit(List<Shot> shots) {
    List<Shot> onTarget = shots.stream().filter(PostShotModel::isOnTarget).toList();
    return new PostShotModel(
        regress(onTarget.stream().filter(PostShotModel::isPlaced).toList(), Placement.ALL),
        regress(onTarget, Placement.WITHOUT_PLACE));
  }

  /** The prior is that hitting the target multiplies the odds by e. */
  private static SortedMap<Placement, Double> regress(List<Shot> shots, List<Placement> terms) {
    double[] prior =
        terms.stream()
            .mapToDouble(
                term -> Term.flag(term == Placement.INTERCEPT || term == Placement.CHANCE_LOG_ODDS))
            .toArray();
    List<Row> rows =
        shots.stream()
            .map(shot -> Row.of(Term.flag(shot.scored()), Term.features(terms, shot)))
            .toList();
    return Term.named(terms, Regression.around(Family.LOGISTIC, prior, PRIOR_PRECISION).fit(rows));
  }

  private static boolean isOnTarget(Shot shot) {
    return shot.scored() || shot.action().result() == Action.Result.SAVED;
  }

  private static boolean isPlaced(Shot shot) {
    Qualifiers seen = shot.action().qualifiers();
    return Float.isFinite(seen.goalMouthY() + seen.goalMouthZ());
  }
}
