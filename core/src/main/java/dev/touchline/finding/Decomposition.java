package dev.touchline.finding;

import dev.touchline.finding.PersistenceModel.Prior;
import dev.touchline.finding.measure.Measure;
import dev.touchline.match.TeamId;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One measure across a competition, taken apart: value = mean + team + opponent + venue + score +
 * noise. Values are in standard deviations of a match's value.
 */
final class Decomposition {
  /** With fewer sides, or fewer teams, than these there is no norm to speak of. */
  private static final int FEWEST_SIDES = 6;

  static final int FEWEST_TEAMS = 4;
  private static final int SWEEPS = 4;

  /** The share of a match's noise that more attempts in it would not average out. */
  private static final double MATCH_NOISE = 0.3;

  /** Time spent ahead is mostly luck: teams account for about a tenth of its variance. */
  private static final Prior LEAD = new Prior(0.12, 0.12, 0, 0);

  final List<Performance> rows;
  final double[] weights;

  /** What is left of each value for the team and the noise. */
  final double[] adjusted;

  /** For each row, the variance left in its opponent's effect, in units of the noise. */
  final double[] opponentVariance;

  final double[] residuals;
  final RandomEffects teams;
  final RandomEffects opponents;

  private Decomposition(List<Performance> rows, double[] values, double[] weights, Prior prior) {
    this.rows = rows;
    this.weights = weights;
    Map<TeamId, Integer> numbers = new HashMap<>();
    int[] team =
        rows.stream()
            .mapToInt(row -> numbers.computeIfAbsent(row.team(), id -> numbers.size()))
            .toArray();
    int[] opponent =
        rows.stream()
            .mapToInt(row -> numbers.computeIfAbsent(row.opponent(), id -> numbers.size()))
            .toArray();
    double[] opponentEffects = new double[numbers.size()];
    RandomEffects byTeam;
    RandomEffects byOpponent;
    double[] forOpponent;
    double[] forTeam;
    int sweep = 0;
    do {
      forTeam = less(values, opponentEffects, opponent);
      byTeam = new RandomEffects(forTeam, weights, team, numbers.size());
      forOpponent = less(values, byTeam.effects(prior.team()), team);
      byOpponent = new RandomEffects(forOpponent, weights, opponent, numbers.size());
      opponentEffects = byOpponent.effects(prior.opponent());
    } while (++sweep < SWEEPS);
    adjusted = forTeam;
    residuals = less(forOpponent, opponentEffects, opponent);
    teams = byTeam;
    opponents = byOpponent;
    opponentVariance =
        Arrays.stream(opponent)
            .mapToDouble(group -> opponents.effectVariance(group, prior.opponent()))
            .toArray();
  }

  /**
   * Empty where too little is recorded, or nothing varies.
   *
   * @param luck for a performance, how much more of it was spent ahead than the two teams' other
   *     matches would suggest. The usual lead is part of a team, and stays in its values.
   */
  static Optional<Decomposition> of(
      List<Performance> all, Measure measure, Prior prior, ToDoubleFunction<Performance> luck) {
    List<Performance> rows = all.stream().filter(row -> row.exposure(measure) > 0).toList();
    if (rows.size() < FEWEST_SIDES
        || rows.stream().map(Performance::team).distinct().count() < FEWEST_TEAMS) {
      return Optional.empty();
    }
    double[] exposures = rows.stream().mapToDouble(row -> row.exposure(measure)).toArray();
    double usual = Arrays.stream(exposures).average().orElseThrow();
    double[] weights =
        Arrays.stream(exposures)
            .map(exposure -> 1 / (MATCH_NOISE + (1 - MATCH_NOISE) * usual / exposure))
            .toArray();
    double[] values = rows.stream().mapToDouble(row -> row.value(measure)).toArray();
    RandomEffects pooled = new RandomEffects(values, weights, new int[values.length], 1);
    double mean = pooled.grandMean(0);
    double spread = Math.sqrt(pooled.noiseVariance(0));
    if (spread <= 1e-9 * Math.abs(mean)) {
      return Optional.empty();
    }
    for (int row = 0; row < values.length; row++) {
      Performance one = rows.get(row);
      values[row] =
          (values[row] - mean) / spread
              - prior.home() * one.venue()
              - prior.lead() * luck.applyAsDouble(one);
    }
    return Optional.of(new Decomposition(rows, values, weights, prior));
  }

  /** The part of each performance's mean lead that the two teams' strengths do not explain. */
  static ToDoubleFunction<Performance> luckWithTheScore(List<Performance> all) {
    double[] leads = all.stream().mapToDouble(row -> row.match().meanLead(row.side())).toArray();
    double[] weights = all.stream().mapToDouble(row -> 1).toArray();
    Map<Performance, Double> luck = new HashMap<>();
    if (!all.isEmpty()) {
      double[] residuals = new Decomposition(all, leads, weights, LEAD).residuals;
      IntStream.range(0, all.size()).forEach(row -> luck.put(all.get(row), residuals[row]));
    }
    return performance -> luck.getOrDefault(performance, 0.0);
  }

  /**
   * The noise's standard deviation, allowing for the share of it that opponents' effects took up.
   */
  double noise(double ratio) {
    double taken =
        IntStream.range(0, weights.length)
            .mapToDouble(row -> weights[row] * opponentVariance[row])
            .average()
            .orElse(0);
    return Math.sqrt(teams.noiseVariance(ratio) / (1 - taken));
  }

  private static double[] less(double[] values, double[] effects, int[] groups) {
    double[] rest = new double[values.length];
    Arrays.setAll(rest, row -> values[row] - effects[groups[row]]);
    return rest;
  }
}
