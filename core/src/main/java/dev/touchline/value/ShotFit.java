package dev.touchline.value;

import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Fits the {@link ShotModel}. With no shots the answer is a rough model of distance alone. */
public final class ShotFit {
  /** A term that is known for fewer shots than this keeps its prior weight. */
  public static final int LEAST_SHOTS = 400;

  private static final double PRIOR_PRECISION = 2;
  private static final double VAGUE = 0.01;
  private static final double CERTAIN = 1e12;

  /** Stand-ins correct a sound model, so little data should move them little. */
  private static final double STAND_IN_PRECISION = 20;

  /** Imagined shots at a round rate, so that a few matches give a sound share. */
  private static final double PRIOR_SHOTS = 20;

  private final List<ShotSituation> shots;

  private ShotFit(List<ShotSituation> all) {
    shots = all.stream().filter(ShotSituation::isModelled).toList();
  }

  public static ShotModel of(List<ShotSituation> all) {
    ShotFit fit = new ShotFit(all);
    SortedMap<ShotTerm, Double> weights = fit.weights();
    SortedMap<ShotDetail, SortedMap<ShotTerm, Double>> standIns = new TreeMap<>();
    for (ShotDetail detail : ShotDetail.values()) {
      if (fit.areEnough(at -> at.recorded().contains(detail))) {
        standIns.put(detail, fit.standIn(detail, weights));
      }
    }
    return new ShotModel(
        weights,
        standIns,
        share(all, ShotSituation::isPenalty, 0.75),
        share(all, at -> !at.isPenalty(), 0.1));
  }

  private boolean areEnough(Predicate<ShotSituation> known) {
    return shots.stream().filter(known).count() >= LEAST_SHOTS;
  }

  private SortedMap<ShotTerm, Double> weights() {
    double[] prior = ShotTerm.ALL.stream().mapToDouble(this::prior).toArray();
    double[] precision = ShotTerm.ALL.stream().mapToDouble(this::precision).toArray();
    List<Row> rows =
        shots.stream()
            .map(at -> Row.of(Term.flag(at.scored()), Term.features(ShotTerm.ALL, at)))
            .toList();
    double[] weights = new Regression(Family.LOGISTIC, prior, precision).fit(rows);
    for (int term = 0; term < weights.length; term++) {
      weights[term] = precision[term] == CERTAIN ? prior[term] : weights[term];
    }
    return Term.named(ShotTerm.ALL, weights);
  }

  /**
   * Odds fall with the square of the distance, and are in proportion to the share of the goal that
   * is open. What share is usual takes no goals to learn, so a few freeze frames are enough.
   */
  private double prior(ShotTerm term) {
    List<ShotSituation> framed = shots.stream().filter(ShotTerm.OPEN_GOAL::isKnown).toList();
    return switch (term) {
      case INTERCEPT -> -1.2;
      case LOG_DISTANCE -> -2;
      case OPEN_GOAL -> Term.flag(!framed.isEmpty());
      case FREEZE_FRAME ->
          -Math.log(
              framed.stream()
                  .mapToDouble(ShotTerm.OPEN_GOAL::of)
                  .map(Math::exp)
                  .average()
                  .orElse(1));
      default -> 0;
    };
  }

  private double precision(ShotTerm term) {
    if (!areEnough(term::isKnown)) {
      return CERTAIN;
    }
    return term == ShotTerm.INTERCEPT ? VAGUE : PRIOR_PRECISION;
  }

  /** The response is the full model's own figure, which is far less noisy than the goal. */
  private SortedMap<ShotTerm, Double> standIn(
      ShotDetail detail, SortedMap<ShotTerm, Double> weights) {
    List<Row> hidden =
        shots.stream()
            .map(
                at ->
                    Row.of(
                            Family.LOGISTIC.mean(Term.score(weights, at)),
                            Term.features(ShotTerm.COMMON, at))
                        .offsetBy(Term.score(weights, at.without(detail))))
            .toList();
    double[] none = new double[ShotTerm.COMMON.size()];
    return Term.named(
        ShotTerm.COMMON, Regression.around(Family.LOGISTIC, none, STAND_IN_PRECISION).fit(hidden));
  }

  private static double share(
      List<ShotSituation> all, Predicate<ShotSituation> among, double usual) {
    List<ShotSituation> chosen = all.stream().filter(among).toList();
    return (chosen.stream().filter(ShotSituation::scored).count() + PRIOR_SHOTS * usual)
        / (chosen.size() + PRIOR_SHOTS);
  }
}
