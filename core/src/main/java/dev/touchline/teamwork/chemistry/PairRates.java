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
final class PairRates {
  /** A pair with less time together says too little about what is typical. */
  private static final double TELLING_NINETIES = 2;

  private static final int SWEEPS = 12;
  private static final double PRIOR_PRECISION = 50;

  /** The rough size of the threat that one pass adds. */
  private static final double TYPICAL_THREAT = 0.02;

  private final ChemistryModel.Shapes shapes;
  private final double[] typical;
  private final double[] passSize;
  private final Map<TeamId, Factor> teams = new HashMap<>();
  private final Map<Member, Factor> players = new HashMap<>();

  /** One multiplier, with the pairs that bear on it. */
  private final class Factor {
    private final double shape;
    private final List<Counts> pairs = new ArrayList<>();
    private double value = 1;

    Factor(double shape) {
      this.shape = shape;
    }

    /** The posterior mean, given all other factors. */
    void update() {
      double observed = shape;
      double expected = shape;
      for (Counts pair : pairs) {
        double others = pair.expectedCount() / value;
        // However long two play, they are one pair, with a factor of their own to discount.
        double discount = shapes.pair() / (shapes.pair() + pair.expectedCount());
        observed += discount * pair.count();
        expected += discount * others;
      }
      value = observed / expected;
    }

    /** The squared relative error of the value. */
    double uncertainty() {
      double evidence = shape;
      for (Counts pair : pairs) {
        evidence += shapes.pair() * pair.count() / (shapes.pair() + pair.expectedCount());
      }
      return 1 / evidence;
    }
  }

  /**
   * A pair's threat as a number of passes of their usual size, which varies like a Poisson count.
   */
  private record Counts(
      double count, double typicalCount, Factor team, Factor first, Factor second) {
    double expectedCount() {
      return typicalCount * team.value * first.value * second.value;
    }
  }

  PairRates(List<Partnership> pairs, ChemistryModel model) {
    List<Partnership> seen = pairs.stream().filter(pair -> pair.nineties() > 0).toList();
    shapes = model.shapes();
    typical = fitTypical(seen, model, PRIOR_PRECISION);
    passSize = fitPassSize(seen, model, PRIOR_PRECISION);
    List<Factor> factors = new ArrayList<>();
    for (Partnership pair : pairs) {
      teams.computeIfAbsent(pair.team(), team -> newFactor(shapes.team(), factors));
      players.computeIfAbsent(pair.first(), player -> newFactor(shapes.player(), factors));
      players.computeIfAbsent(pair.second(), player -> newFactor(shapes.player(), factors));
    }
    for (Partnership pair : seen) {
      Counts counts = counts(pair);
      List.of(counts.team(), counts.first(), counts.second())
          .forEach(factor -> factor.pairs.add(counts));
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      factors.forEach(Factor::update);
    }
  }

  private Factor newFactor(double shape, List<Factor> all) {
    all.add(new Factor(shape));
    return all.get(all.size() - 1);
  }

  static double[] fitTypical(List<Partnership> pairs, ChemistryModel prior, double precision) {
    return regress(
        pairs,
        Partnership::threat,
        Partnership::nineties,
        TYPICAL_THREAT,
        prior.typical(),
        precision);
  }

  static double[] fitPassSize(List<Partnership> pairs, ChemistryModel prior, double precision) {
    double unit = TYPICAL_THREAT * TYPICAL_THREAT;
    return regress(
        pairs, Partnership::squares, Partnership::threat, unit, prior.passSize(), precision);
  }

  /** Fits amount = exposure · exp(features), counting the amount in the unit given. */
  private static double[] regress(
      List<Partnership> pairs,
      ToDoubleFunction<Partnership> amount,
      ToDoubleFunction<Partnership> exposure,
      double unit,
      List<Double> prior,
      double precision) {
    List<Row> rows =
        pairs.stream()
            .filter(pair -> pair.nineties() >= TELLING_NINETIES && exposure.applyAsDouble(pair) > 0)
            .map(
                pair ->
                    Row.of(amount.applyAsDouble(pair), pair.features())
                        .offsetBy(Math.log(exposure.applyAsDouble(pair)))
                        .weighted(1 / unit))
            .toList();
    return Regression.around(
            Family.POISSON, prior.stream().mapToDouble(Double::doubleValue).toArray(), precision)
        .fit(rows);
  }

  private Counts counts(Partnership pair) {
    double usualSize = Math.exp(Row.of(0, pair.features()).score(passSize));
    // One great pass is one event, however many usual ones it is worth.
    double size =
        pair.threat() > 0 ? Math.max(usualSize, pair.squares() / pair.threat()) : usualSize;
    return new Counts(
        pair.nineties() > 0 ? pair.threat() / size : 0,
        pair.nineties() * typical(pair) / size,
        requireNonNull(teams.get(pair.team())),
        requireNonNull(players.get(pair.first())),
        requireNonNull(players.get(pair.second())));
  }

  /** The rate of an average pair who play where these two do. */
  double typical(Partnership pair) {
    return Math.exp(Row.of(0, pair.features()).score(typical));
  }

  /** A player's own factor, which is 1 for one whom these matches do not name. */
  double factorOf(Member player) {
    Factor factor = players.get(player);
    return factor == null ? 1 : factor.value;
  }

  double factorOf(TeamId team) {
    Factor factor = teams.get(team);
    return factor == null ? 1 : factor.value;
  }

  /** The pair's underlying threat per 90 shared minutes, with a log-normal interval. */
  Estimate rate(Partnership pair) {
    Counts counts = counts(pair);
    double prior =
        typical(pair) * counts.team().value * counts.first().value * counts.second().value;
    double priorShare = shapes.pair() / (shapes.pair() + counts.expectedCount());
    double rate = prior * priorShare * (1 + counts.count() / shapes.pair());
    double players = counts.first().uncertainty() + counts.second().uncertainty();
    double variance = 1 / (shapes.pair() + counts.count()) + priorShare * priorShare * players;
    return Estimate.normal(Math.log(rate), variance).map(Math::exp);
  }
}
