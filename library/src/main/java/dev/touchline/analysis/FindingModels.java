package dev.touchline.analysis;

import dev.touchline.analysis.ModelKind.HeldOut;
import dev.touchline.finding.Performance;
import dev.touchline.finding.PersistenceFit;
import dev.touchline.finding.PersistenceModel;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.models.ModelFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the model behind findings is fitted and scored. */
final class FindingModels {
  /** A season needs this many matches before differences between its teams can be measured. */
  private static final int FEWEST_MATCHES = 100;

  static final ModelKind<PersistenceModel> PERSISTENCE =
      new ModelKind<>(
              new ModelFormat<>("persistence", 1, PersistenceModel.class),
              "variance components by REML; memory and confidence by forward log loss",
              training ->
                  PersistenceFit.fit(training.stream().flatMap(FindingModels::seasons).toList()),
              "log loss of being above the norm",
              (model, heldOut) ->
                  heldOut.stream()
                      .mapToDouble(part -> logLoss(model, part))
                      .average()
                      .orElse(Double.NaN))
          .learningFrom(MatchSheet::hasEvents, FEWEST_MATCHES);

  private FindingModels() {}

  private static Stream<List<Performance>> seasons(Baseline baseline) {
    return Season.split(baseline.matches()).values().stream()
        .map(baseline.profiles()::performances);
  }

  private static double logLoss(PersistenceModel model, HeldOut part) {
    Set<MatchId> later = part.matches().stream().map(MatchSheet::id).collect(Collectors.toSet());
    List<MatchSheet> earlier =
        part.baseline().matches().stream().filter(match -> !later.contains(match.id())).toList();
    ProfileAnalysis profiles = part.baseline().profiles();
    return PersistenceFit.logLoss(
        model, profiles.performances(earlier), profiles.performances(part.matches()));
  }
}
