package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.analysis.ModelKind.HeldOut;
import dev.touchline.event.Action;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.models.ModelFormat;
import dev.touchline.value.PossessionModel;
import dev.touchline.value.ShotModel;
import dev.touchline.value.ShotSituation;
import dev.touchline.value.ThreatSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** How the models behind values are fitted and scored. */
final class ValueModels {
  static final ModelKind<ShotModel> SHOTS =
      new ModelKind<>(
              new ModelFormat<>("shots", 1, ShotModel.class),
              "ridge logistic regression",
              training -> ShotModel.fit(enough(shots(whole(training)))),
              "log loss without penalties",
              (model, heldOut) -> model.logLoss(shots(heldOut)))
          .learningFrom(MatchSheet::hasEvents, 1);

  static final ModelKind<PossessionModel> POSSESSION =
      new ModelKind<>(
          new ModelFormat<>("possession", 1, PossessionModel.class),
          "Poisson regression on the expected goals later in the possession",
          training -> ThreatSample.fit(threats(whole(training)), training.get(0).model(SHOTS)),
          "RMSE of the expected goals to come",
          (model, heldOut) -> ThreatSample.rootMeanSquaredError(threats(heldOut), model));

  private static final int LEAST_SHOTS = 400;

  /** Bounds the actions in memory. */
  private static final int MATCHES_AT_A_TIME = 100;

  private ValueModels() {}

  private static List<HeldOut> whole(List<Baseline> training) {
    return training.stream().map(one -> new HeldOut(one, one.matches())).toList();
  }

  private static List<ShotSituation> enough(List<ShotSituation> shots) {
    if (shots.size() < LEAST_SHOTS) {
      throw new RefusedException(
          "It needs %s shots, and there are %s.".formatted(LEAST_SHOTS, shots.size()));
    }
    return shots;
  }

  private static List<ShotSituation> shots(List<HeldOut> data) {
    return gather(data, (match, actions) -> ShotSituation.among(actions, match.pitch()));
  }

  private static List<ThreatSample> threats(List<HeldOut> data) {
    ShotModel shots = data.get(0).baseline().model(SHOTS);
    return gather(data, (match, actions) -> ThreatSample.among(actions, match.pitch(), shots));
  }

  private static <T> List<T> gather(
      List<HeldOut> data, BiFunction<MatchSheet, List<Action>, List<T>> ofMatch) {
    List<T> all = new ArrayList<>();
    for (HeldOut part : data) {
      List<MatchSheet> matches = MatchSheet.withEvents(part.matches());
      for (int start = 0; start < matches.size(); start += MATCHES_AT_A_TIME) {
        List<MatchSheet> some =
            matches.subList(start, Math.min(matches.size(), start + MATCHES_AT_A_TIME));
        Map<MatchId, List<Action>> actions = part.baseline().actions(some);
        some.forEach(
            match -> all.addAll(ofMatch.apply(match, requireNonNull(actions.get(match.id())))));
      }
    }
    return all;
  }
}
