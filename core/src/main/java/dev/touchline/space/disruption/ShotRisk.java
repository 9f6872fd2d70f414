package dev.touchline.space.disruption;

import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.List;

/**
 * How disruption, when the ball enters a side's own third, goes with a shot following. It is an
 * association, from a logistic regression whose intervals resample the attacks.
 *
 * @param oddsPerMetre how the odds of a shot multiply with each metre of disruption, for a ball
 *     equally far from goal; 1 is no relation
 * @param unadjusted the same without regard to the ball
 */
public record ShotRisk(int attacks, int shots, Estimate oddsPerMetre, Estimate unadjusted) {
  private static final int FEWEST_OF_EACH_OUTCOME = 10;

  /** Just enough of a prior to keep a resample with separated outcomes finite. */
  private static final double PRECISION = 1e-3;

  public static ShotRisk of(List<TeamDisruption> teams) {
    List<Episode.Entry> entries = teams.stream().flatMap(team -> team.entries().stream()).toList();
    int shots = (int) entries.stream().filter(Episode.Entry::shotFollowed).count();
    if (Math.min(shots, entries.size() - shots) < FEWEST_OF_EACH_OUTCOME) {
      return new ShotRisk(entries.size(), shots, Estimate.UNKNOWN, Estimate.UNKNOWN);
    }
    return new ShotRisk(entries.size(), shots, oddsRatio(entries, true), oddsRatio(entries, false));
  }

  private static Estimate oddsRatio(List<Episode.Entry> entries, boolean adjusted) {
    List<Row> rows =
        entries.stream()
            .map(
                entry ->
                    Row.of(
                        entry.shotFollowed() ? 1 : 0,
                        entry.metres(),
                        adjusted ? entry.ballToGoal() : 0,
                        1))
            .toList();
    Regression regression = Regression.around(Family.LOGISTIC, new double[3], PRECISION);
    double[] whole = regression.fit(rows);
    return Bootstrap.STANDARD
        .estimate(rows, drawn -> regression.fit(drawn, whole)[0])
        .map(Math::exp);
  }
}
