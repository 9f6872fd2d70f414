package dev.touchline.teamwork.chemistry;

import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import dev.touchline.numeric.Estimate;

/**
 * How much two teammates create for each other.
 *
 * @param minutes on the pitch together; 0 for a pair whose chemistry is wholly an estimate
 * @param threat the threat that their passes to each other added, in goals
 * @param per90 their underlying rate per 90 shared minutes
 * @param typical the rate of an average pair who play where they do
 * @param established whether they have played together enough to be ranked
 */
public record PairChemistry(
    Team team,
    Teammate first,
    Teammate second,
    double minutes,
    double threat,
    Estimate per90,
    double typical,
    boolean established) {
  public double aboveTypical() {
    return per90.value() - typical;
  }
}
