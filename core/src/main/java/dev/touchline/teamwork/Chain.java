package dev.touchline.teamwork;

import dev.touchline.history.Tally;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import java.util.Comparator;
import java.util.List;

/**
 * Three or more players who passed the ball along in this order. One may appear twice.
 *
 * @param value the paper's: the occurrences, weighted by how their passages ended
 * @param goalsAdded the threat that they added from the first pass to the last
 * @param established whether it ran often enough to be ranked
 */
public record Chain(
    Team team,
    List<Teammate> players,
    Tally occurrences,
    double value,
    double goalsAdded,
    boolean established) {
  /** Those with evidence, and then by goals. */
  public static final Comparator<Chain> BY_GOALS =
      Comparator.comparing(Chain::established).thenComparingDouble(Chain::goalsAdded).reversed();

  public static final Comparator<Chain> BY_COUNTS =
      Comparator.comparing(Chain::established).thenComparingDouble(Chain::value).reversed();
}
