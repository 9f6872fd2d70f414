package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Expected goals: a logistic regression on what was known as the shot was struck. Where a feed
 * lacks a detail, a stand-in adds what that detail usually contributes to such a shot, so any
 * subset of the details gives a fair figure.
 *
 * @param standIns for each detail that the model has learnt, weights on the common terms
 * @param penalty the share of penalties that score
 * @param unplaced the share of all other shots that score, for one whose place is not given
 */
public record ShotModel(
    SortedMap<ShotTerm, Double> weights,
    SortedMap<ShotDetail, SortedMap<ShotTerm, Double>> standIns,
    double penalty,
    double unplaced) {
  private static final double PRIOR_PRECISION = 2;
  private static final double INTERCEPT_PRECISION = 0.01;

  /** Stand-ins correct a sound model, so little data should move them little. */
  private static final double STAND_IN_PRECISION = 20;

  /** Imagined shots at a round rate, so that a few matches give a sound share. */
  private static final double PRIOR_SHOTS = 20;

  public ShotModel {
    weights = Term.checked(ShotTerm.ALL, weights);
    standIns = new TreeMap<>(standIns);
    standIns.replaceAll((detail, standIn) -> Term.checked(ShotTerm.COMMON, standIn));
    standIns = Collections.unmodifiableSortedMap(standIns);
    if (!(penalty > 0 && penalty < 1 && unplaced > 0 && unplaced < 1)) {
      throw new IllegalArgumentException("a share of shots must lie between 0 and 1");
    }
  }

  /** Every shot among one match's actions, in order. */
  public List<Shot> shots(List<Action> actions, Pitch pitch) {
    return ShotSituation.among(actions, pitch).stream()
        .map(at -> new Shot(at.shot(), expectedGoals(at)))
        .toList();
  }

  /** The expected goals of each action, which are 0 unless it is a shot. */
  double[] byAction(List<Action> actions, Pitch pitch) {
    Iterator<Shot> shots = shots(actions, pitch).iterator();
    return actions.stream()
        .mapToDouble(action -> action.type() == Action.Type.SHOT ? shots.next().xg() : 0)
        .toArray();
  }

  public double expectedGoals(ShotSituation at) {
    if (!at.isModelled()) {
      return at.isPenalty() ? penalty : unplaced;
    }
    return Family.LOGISTIC.mean(logOdds(at));
  }

  /** The mean over the shots that are not penalties. */
  public double logLoss(List<ShotSituation> shots) {
    return shots.stream()
        .filter(at -> !at.isPenalty())
        .mapToDouble(at -> new Shot(at.shot(), expectedGoals(at)).logLoss())
        .average()
        .orElse(Double.NaN);
  }

  private double logOdds(ShotSituation at) {
    double logOdds = Term.score(weights, at);
    for (var standIn : standIns.entrySet()) {
      logOdds += at.recorded().contains(standIn.getKey()) ? 0 : Term.score(standIn.getValue(), at);
    }
    return logOdds;
  }

  /** With no shots the answer is the prior: a rough model of distance alone. */
  public static ShotModel fit(List<ShotSituation> all) {
    List<ShotSituation> shots = all.stream().filter(ShotSituation::isModelled).toList();
    double[] precision =
        ShotTerm.ALL.stream()
            .mapToDouble(term -> term == ShotTerm.INTERCEPT ? INTERCEPT_PRECISION : PRIOR_PRECISION)
            .toArray();
    double[] prior = ShotTerm.ALL.stream().mapToDouble(ShotModel::prior).toArray();
    SortedMap<ShotTerm, Double> weights =
        Term.named(
            ShotTerm.ALL,
            new Regression(Family.LOGISTIC, prior, precision)
                .fit(shots.stream().map(at -> row(at, ShotTerm.ALL)).toList()));
    SortedMap<ShotDetail, SortedMap<ShotTerm, Double>> standIns = new TreeMap<>();
    for (ShotDetail detail : ShotDetail.values()) {
      List<Row> hidden =
          shots.stream()
              .filter(at -> at.recorded().contains(detail))
              .map(at -> standInRow(at, detail, weights))
              .toList();
      if (!hidden.isEmpty()) {
        double[] none = new double[ShotTerm.COMMON.size()];
        standIns.put(
            detail,
            Term.named(
                ShotTerm.COMMON,
                Regression.around(Family.LOGISTIC, none, STAND_IN_PRECISION).fit(hidden)));
      }
    }
    return new ShotModel(
        weights,
        standIns,
        share(all, ShotSituation::isPenalty, 0.75),
        share(all, at -> !at.isPenalty(), 0.1));
  }

  /**
   * Odds fall with the square of the distance, and follow the share of the goal that is open. The
   * second stays as assumed until the model is fitted on freeze frames.
   */
  private static double prior(ShotTerm term) {
    return switch (term) {
      case INTERCEPT -> -1.2;
      case LOG_DISTANCE -> -2;
      case OPEN_GOAL -> 1;
      default -> 0;
    };
  }

  private static Row row(ShotSituation at, List<ShotTerm> terms) {
    return Row.of(Term.flag(at.scored()), Term.features(terms, at));
  }

  /** The response is the full model's own figure, which is far less noisy than the goal. */
  private static Row standInRow(
      ShotSituation at, ShotDetail detail, SortedMap<ShotTerm, Double> weights) {
    return Row.of(Family.LOGISTIC.mean(Term.score(weights, at)), Term.features(ShotTerm.COMMON, at))
        .offsetBy(Term.score(weights, at.without(detail)));
  }

  private static double share(
      List<ShotSituation> all, Predicate<ShotSituation> among, double usual) {
    List<ShotSituation> shots = all.stream().filter(among).toList();
    return (shots.stream().filter(ShotSituation::scored).count() + PRIOR_SHOTS * usual)
        / (shots.size() + PRIOR_SHOTS);
  }
}
