package dev.touchline.teamwork.chemistry;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.Member;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Estimate;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * A pair's rate is what is typical for where they play, times a factor for their team, one for each
 * of them and one for the pair itself. Each factor has a gamma prior around 1, so little evidence
 * moves it little, and a pair who have never met still get an estimate.
 */
final class ChemistryModel {
  // The gamma priors' shapes, tuned on Ligue 1 2017/18. A factor's spread is 1 / sqrt(shape).
  private static final double PAIR_SHAPE = 12;
  private static final double PLAYER_SHAPE = 40;
  private static final double TEAM_SHAPE = 30;

  // The regressions' priors, as fitted on the same season, in the order of Partnership.features().
  private static final double[] TYPICAL_PRIOR = {
    -3.673, 0.302, 0.407, 0.042, 0.011, 0.007, -0.042, 0.051, -0.150, 0.256, 0.005
  };
  private static final double[] LUMP_PRIOR = {
    -2.811, 0.553, 0.267, -0.071, 0.078, 0.064, 0.188, -0.114, -0.428, 0.075, -1.552
  };

  /** A pair with less time together says too little about what is typical. */
  private static final double TELLING_NINETIES = 2;

  private static final int SWEEPS = 12;
  private static final double PRIOR_PRECISION = 50;
  private static final double Z_95 = 1.96;

  /** The rough size of the threat that one pass adds. */
  private static final double TYPICAL_THREAT = 0.02;

  private final double[] typical;
  private final double[] lumpiness;
  private final Map<TeamId, Factor> teams = new HashMap<>();
  private final Map<Member, Factor> players = new HashMap<>();

  /** One multiplier, with the pairs that bear on it. */
  private static final class Factor {
    private final double shape;
    private final List<Evidence> pairs = new ArrayList<>();
    private double value = 1;

    Factor(double shape) {
      this.shape = shape;
    }

    /** The posterior mean, given all other factors. */
    void update() {
      double observed = shape;
      double expected = shape;
      for (Evidence pair : pairs) {
        double others = pair.expectedCount() / value;
        // However long two play, they are one pair, with a factor of their own to discount.
        double discount = PAIR_SHAPE / (PAIR_SHAPE + pair.expectedCount());
        observed += discount * pair.count();
        expected += discount * others;
      }
      value = observed / expected;
    }

    /** The squared relative error of the value. */
    double uncertainty() {
      double evidence = shape;
      for (Evidence pair : pairs) {
        evidence += PAIR_SHAPE * pair.count() / (PAIR_SHAPE + pair.expectedCount());
      }
      return 1 / evidence;
    }
  }

  /** Threat in units of the pair's usual lump, in which it varies like a Poisson count. */
  private record Evidence(
      double count, double typicalCount, Factor team, Factor first, Factor second) {
    double expectedCount() {
      return typicalCount * team.value * first.value * second.value;
    }
  }

  ChemistryModel(List<Partnership> pairs) {
    List<Partnership> seen = pairs.stream().filter(pair -> pair.nineties() > 0).toList();
    typical =
        regress(seen, Partnership::threat, Partnership::nineties, TYPICAL_THREAT, TYPICAL_PRIOR);
    lumpiness =
        regress(
            seen,
            Partnership::squares,
            Partnership::threat,
            TYPICAL_THREAT * TYPICAL_THREAT,
            LUMP_PRIOR);
    List<Factor> factors = new ArrayList<>();
    for (Partnership pair : pairs) {
      teams.computeIfAbsent(pair.team(), team -> newFactor(TEAM_SHAPE, factors));
      players.computeIfAbsent(pair.first(), player -> newFactor(PLAYER_SHAPE, factors));
      players.computeIfAbsent(pair.second(), player -> newFactor(PLAYER_SHAPE, factors));
    }
    for (Partnership pair : seen) {
      Evidence evidence = evidence(pair);
      List.of(evidence.team(), evidence.first(), evidence.second())
          .forEach(factor -> factor.pairs.add(evidence));
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      factors.forEach(Factor::update);
    }
  }

  private static Factor newFactor(double shape, List<Factor> all) {
    all.add(new Factor(shape));
    return all.get(all.size() - 1);
  }

  /** Fits amount = exposure · exp(features), counting the amount in units of {@code lump}. */
  private static double[] regress(
      List<Partnership> pairs,
      ToDoubleFunction<Partnership> amount,
      ToDoubleFunction<Partnership> exposure,
      double lump,
      double[] prior) {
    List<Row> rows =
        pairs.stream()
            .filter(pair -> pair.nineties() >= TELLING_NINETIES && exposure.applyAsDouble(pair) > 0)
            .map(
                pair ->
                    Row.of(amount.applyAsDouble(pair), pair.features())
                        .offsetBy(Math.log(exposure.applyAsDouble(pair)))
                        .weighted(1 / lump))
            .toList();
    return Regression.around(Family.POISSON, prior, PRIOR_PRECISION).fit(rows);
  }

  private Evidence evidence(Partnership pair) {
    double usualLump = Math.exp(Row.of(0, pair.features()).score(lumpiness));
    // One great pass is one event, however many usual lumps it is worth.
    double lump =
        pair.threat() > 0 ? Math.max(usualLump, pair.squares() / pair.threat()) : usualLump;
    return new Evidence(
        pair.nineties() > 0 ? pair.threat() / lump : 0,
        pair.nineties() * typical(pair) / lump,
        requireNonNull(teams.get(pair.team())),
        requireNonNull(players.get(pair.first())),
        requireNonNull(players.get(pair.second())));
  }

  /** The rate of an average pair who play where these two do. */
  double typical(Partnership pair) {
    return Math.exp(Row.of(0, pair.features()).score(typical));
  }

  /** The pair's underlying threat per 90 shared minutes, with a log-normal interval. */
  Estimate rate(Partnership pair) {
    Evidence evidence = evidence(pair);
    double prior =
        typical(pair) * evidence.team().value * evidence.first().value * evidence.second().value;
    double priorShare = PAIR_SHAPE / (PAIR_SHAPE + evidence.expectedCount());
    double rate = prior * priorShare * (1 + evidence.count() / PAIR_SHAPE);
    double players = evidence.first().uncertainty() + evidence.second().uncertainty();
    double variance = 1 / (PAIR_SHAPE + evidence.count()) + priorShare * priorShare * players;
    double margin = Math.exp(Z_95 * Math.sqrt(variance));
    return new Estimate(rate, rate / margin, rate * margin);
  }
}
