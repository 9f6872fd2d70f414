package dev.touchline.teamwork;

import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Score;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import dev.touchline.possession.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Learns outcome weights by logistic regression of winning on a side's counts (the paper's section
 * 5.3). The paper assumes that weights are ordered and within 0 to 1. To make that so, the features
 * are running totals from the best outcome down, and their coefficients, which are the steps
 * between weights, may not be negative.
 */
public final class WeightLearning {
  /** With fewer matches than this the default weights are used. */
  public static final int MIN_MATCHES = 20;

  /** Log-odds of a win per count in a passage that scores; it scales the prior. */
  private static final double TYPICAL_GOAL_EFFECT = 0.25;

  private static final int OUTCOMES = Outcome.values().length;
  private static final double VAGUE = 0.01;
  private static final Bootstrap BOOTSTRAP = new Bootstrap(200);
  private static final Regression ORDERED = orderedRegression();

  private final Metric metric;

  /** A feature is a running total; a row is one side; a unit is one match. */
  private final List<List<Row>> matches = new ArrayList<>();

  /**
   * One outcome's weight.
   *
   * @param weight as used: ordered, and scaled so that a goal is 1
   * @param unconstrained the plain regression's coefficient, in log-odds of a win per count
   */
  public record Weight(Metric metric, Outcome outcome, Estimate weight, Estimate unconstrained) {}

  /** Learns from those matches that have events and a score. */
  public WeightLearning(Metric metric, List<PlayedMatch> played) {
    this.metric = metric;
    for (PlayedMatch match : played) {
      Score score = match.sheet().score();
      if (score != null && match.sheet().hasEvents()) {
        matches.add(match.sides().stream().map(side -> row(side, score)).toList());
      }
    }
  }

  private Row row(TeamMatch side, Score score) {
    Tally tally = metric.total(side.play());
    int onTarget = tally.goal() + tally.onTarget();
    double won = score.leadOf(side.side()) > 0 ? 1 : 0;
    return Row.of(won, 1, tally.goal(), onTarget, onTarget + tally.offTarget(), tally.total());
  }

  public OutcomeWeights weights() {
    return matches.size() < MIN_MATCHES ? OutcomeWeights.DEFAULT : ordered(matches);
  }

  /** The weights with intervals, beside the plain fit. Default weights have neither. */
  public List<Weight> report() {
    List<Estimate> used =
        Arrays.stream(OutcomeWeights.DEFAULT.toArray())
            .mapToObj(weight -> new Estimate(weight, Double.NaN, Double.NaN))
            .toList();
    List<Estimate> plain = used.stream().map(weight -> Estimate.UNKNOWN).toList();
    if (matches.size() >= MIN_MATCHES) {
      Regression free = Regression.around(Family.LOGISTIC, new double[1 + OUTCOMES], VAGUE);
      used = BOOTSTRAP.estimates(matches, drawn -> ordered(drawn).toArray());
      plain = BOOTSTRAP.estimates(matches, drawn -> effects(free, drawn));
    }
    List<Weight> report = new ArrayList<>();
    for (Outcome outcome : Outcome.values()) {
      report.add(new Weight(metric, outcome, used.get(report.size()), plain.get(report.size())));
    }
    return report;
  }

  private static OutcomeWeights ordered(List<List<Row>> matches) {
    double[] effects = effects(ORDERED, matches);
    double goal = effects[0];
    return goal > 0
        ? new OutcomeWeights(1, effects[1] / goal, effects[2] / goal, effects[3] / goal)
        : OutcomeWeights.DEFAULT;
  }

  /** Each outcome's log-odds per count: the sum of the steps from it down. */
  private static double[] effects(Regression regression, List<List<Row>> matches) {
    List<Row> rows = new ArrayList<>();
    matches.forEach(rows::addAll);
    double[] effects = Arrays.copyOfRange(regression.fit(rows), 1, 1 + OUTCOMES);
    for (int i = OUTCOMES - 2; i >= 0; i--) {
      effects[i] += effects[i + 1];
    }
    return effects;
  }

  /** Each step's prior is centred on the default's step, and is as wide as that step is high. */
  private static Regression orderedRegression() {
    double[] defaults = Arrays.copyOf(OutcomeWeights.DEFAULT.toArray(), OUTCOMES + 1);
    double[] mean = new double[1 + OUTCOMES];
    double[] precision = new double[1 + OUTCOMES];
    precision[0] = VAGUE;
    for (int i = 1; i <= OUTCOMES; i++) {
      mean[i] = TYPICAL_GOAL_EFFECT * (defaults[i - 1] - defaults[i]);
      precision[i] = 1 / (mean[i] * mean[i]);
    }
    return new Regression(Family.LOGISTIC, mean, precision).nonNegativeFrom(1);
  }
}
