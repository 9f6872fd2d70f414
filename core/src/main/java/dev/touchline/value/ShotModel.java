package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.numeric.Family;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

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
}
