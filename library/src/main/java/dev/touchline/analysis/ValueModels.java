package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.analysis.ModelKind.HeldOut;
import dev.touchline.event.Action;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.models.ModelFormat;
import dev.touchline.teamwork.chemistry.ChemistryFit;
import dev.touchline.teamwork.chemistry.ChemistryModel;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerModel;
import dev.touchline.value.PlayerModelFit;
import dev.touchline.value.PossessionModel;
import dev.touchline.value.PostShotModel;
import dev.touchline.value.Shot;
import dev.touchline.value.ShotFit;
import dev.touchline.value.ShotModel;
import dev.touchline.value.ShotSituation;
import dev.touchline.value.ThreatSample;
import dev.touchline.value.ValuedMatch;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** How the models behind values are fitted and scored. */
final class ValueModels {
  /** Matches. With fewer, how players and teams differ is lost in how their matches do. */
  private static final int LEAST_FOR_VARIANCES = 100;

  static final ModelKind<ShotModel> SHOTS =
      new ModelKind<>(
              new ModelFormat<>("shots", 1, ShotModel.class),
              "ridge logistic regression; a detail needs " + ShotFit.LEAST_SHOTS + " shots",
              training -> ShotFit.of(enough(situations(whole(training)))),
              "log loss without penalties",
              (model, heldOut) -> model.logLoss(situations(heldOut)))
          .learningFrom(MatchSheet::hasEvents, 1);

  static final ModelKind<PostShotModel> POST_SHOT =
      new ModelKind<>(
          new ModelFormat<>("post-shot", 1, PostShotModel.class),
          "ridge logistic regression",
          training -> PostShotModel.fit(shots(whole(training))),
          "log loss of shots on target",
          (model, heldOut) -> model.logLoss(shots(heldOut)));

  static final ModelKind<PossessionModel> POSSESSION =
      new ModelKind<>(
          new ModelFormat<>("possession", 1, PossessionModel.class),
          "Poisson regression on the expected goals later in the possession",
          ValueModels::fitPossession,
          "RMSE of the expected goals to come",
          (model, heldOut) -> ThreatSample.rootMeanSquaredError(threats(heldOut), model));

  static final ModelKind<PlayerModel> PLAYERS =
      new ModelKind<>(
              new ModelFormat<>("players", 1, PlayerModel.class),
              "variances by the method of moments",
              training -> PlayerModelFit.of(seasons(training)),
              "RMSE of goal difference",
              (model, heldOut) -> playerError(heldOut))
          .learningFrom(MatchSheet::hasEvents, LEAST_FOR_VARIANCES);

  static final ModelKind<ChemistryModel> CHEMISTRY =
      new ModelKind<>(
              new ModelFormat<>("chemistry", 1, ChemistryModel.class),
              "Poisson regressions; priors chosen on half-seasons",
              ValueModels::fitChemistry,
              "RMSE of pairs' goals per 90",
              ValueModels::chemistryError)
          .learningFrom(MatchSheet::hasEvents, LEAST_FOR_VARIANCES);

  private ValueModels() {}

  private static List<HeldOut> whole(List<Baseline> training) {
    return training.stream().map(one -> new HeldOut(one, one.matches())).toList();
  }

  private static List<ShotSituation> enough(List<ShotSituation> shots) {
    if (shots.size() < ShotFit.LEAST_SHOTS) {
      throw new RefusedException(
          "It needs %s shots, and there are %s.".formatted(ShotFit.LEAST_SHOTS, shots.size()));
    }
    return shots;
  }

  private static List<ShotSituation> situations(List<HeldOut> data) {
    return gather(data, (match, actions) -> ShotSituation.among(actions, match.pitch()));
  }

  private static List<Shot> shots(List<HeldOut> data) {
    ShotModel model = data.get(0).baseline().model(SHOTS);
    return gather(data, (match, actions) -> model.shots(actions, match.pitch()));
  }

  private static List<ThreatSample> threats(List<HeldOut> data) {
    ShotModel model = data.get(0).baseline().model(SHOTS);
    return gather(data, (match, actions) -> ThreatSample.among(actions, match.pitch(), model));
  }

  private static <T> List<T> gather(
      List<HeldOut> data, BiFunction<MatchSheet, List<Action>, List<T>> ofMatch) {
    return data.stream()
        .flatMap(part -> part.baseline().values().fromActions(part.matches(), ofMatch).stream())
        .toList();
  }

  private static PossessionModel fitPossession(List<Baseline> training) {
    double minutes =
        training.stream()
            .flatMap(one -> MatchSheet.withEvents(one.matches()).stream())
            .mapToDouble(MatchSheet::minutes)
            .sum();
    return ThreatSample.fit(threats(whole(training)), minutes, training.get(0).model(SHOTS));
  }

  private static List<List<ValuedMatch>> seasons(List<Baseline> training) {
    return training.stream()
        .flatMap(one -> Season.split(one.matches()).values().stream().map(one.values()::valued))
        .toList();
  }

  private static ChemistryModel fitChemistry(List<Baseline> training) {
    List<List<PlayedMatch>> seasons = new ArrayList<>();
    Map<MatchId, MatchValues> values = new HashMap<>();
    for (Baseline one : training) {
      one.values()
          .valued(one.matches())
          .forEach(match -> values.put(match.sheet().id(), match.values()));
      for (List<MatchSheet> season : Season.split(MatchSheet.withEvents(one.matches())).values()) {
        seasons.add(one.teamwork().historyOf(season).matches());
      }
    }
    return ChemistryFit.of(seasons, match -> requireNonNull(values.get(match)));
  }

  private static double chemistryError(ChemistryModel model, List<HeldOut> heldOut) {
    return heldOut.stream()
        .mapToDouble(
            late -> {
              TeamworkAnalysis teamwork = late.baseline().teamwork();
              return ChemistryFit.error(
                  teamwork.historyOf(late.earlier()).matches(),
                  teamwork.historyOf(late.matches()).matches(),
                  teamwork.valuesOf(late.baseline().matches()),
                  model);
            })
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }

  /** Sets each side's goal difference against the values that its players had earlier. */
  private static double playerError(List<HeldOut> heldOut) {
    DoubleSummaryStatistics squares = new DoubleSummaryStatistics();
    for (HeldOut late : heldOut) {
      ValueAnalysis values = late.baseline().values();
      List<MatchSheet> earlier = late.earlier();
      Map<PlayerId, Double> known = new HashMap<>();
      values
          .players(earlier, earlier)
          .forEach(one -> known.putIfAbsent(one.player(), one.value().value()));
      for (MatchSheet match : late.matches()) {
        Score score = match.score();
        if (score != null) {
          double expected = sum(match.home(), known) - sum(match.away(), known);
          squares.accept(Math.pow(score.leadOf(Side.HOME) - expected, 2));
        }
      }
    }
    return squares.getCount() == 0 ? Double.NaN : Math.sqrt(squares.getAverage());
  }

  private static double sum(TeamSheet team, Map<PlayerId, Double> values) {
    return team.squad().stream()
        .mapToDouble(player -> values.getOrDefault(player.id(), 0.0) * player.minutes() / 90)
        .sum();
  }
}
