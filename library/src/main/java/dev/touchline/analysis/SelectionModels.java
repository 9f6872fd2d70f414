package dev.touchline.analysis;

import dev.touchline.backtest.ForecastBacktest;
import dev.touchline.backtest.LineupBacktest;
import dev.touchline.backtest.SelectionFit;
import dev.touchline.backtest.WalkForward;
import dev.touchline.forecast.ForecastModel;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.goals.SelectionModel;
import dev.touchline.lineup.prediction.StartModel;
import dev.touchline.models.ModelFormat;
import java.util.List;
import java.util.stream.Stream;

/** How the models behind line-ups and forecasts are fitted and scored. */
final class SelectionModels {
  static final ModelKind<StartModel> STARTS =
      new ModelKind<>(
              new ModelFormat<>("starts", 1, StartModel.class),
              "two logistic regressions, each side from the matches before it",
              training -> StartModel.fit(examples(training.stream().map(SelectionModels::whole))),
              "log loss of a player's start",
              (model, heldOut) ->
                  model.loss(examples(heldOut.stream().map(SelectionModels::latest))))
          .learningFrom(match -> match.kickOff() != null && !match.home().starters().isEmpty(), 20);

  static final ModelKind<SelectionModel> SELECTION =
      new ModelKind<>(
          new ModelFormat<>("selection", 1, SelectionModel.class),
          "regression with priors on each match's surprise, three parts chances to one of goals",
          SelectionModels::fitSelection,
          "mean squared surprise in goals",
          (model, heldOut) ->
              SelectionFit.loss(heldOut.stream().map(SelectionModels::latest).toList()));

  static final ModelKind<ForecastModel> FORECASTS =
      new ModelKind<>(
          new ModelFormat<>("forecasts", 1, ForecastModel.class),
          "Poisson regressions with priors, each match from the ratings before it",
          training -> ForecastModel.fit(lineups(training)),
          "ranked probability score",
          (model, heldOut) ->
              ForecastBacktest.loss(model, heldOut.stream().map(SelectionModels::latest).toList()));

  private SelectionModels() {}

  private static SelectionModel fitSelection(List<Baseline> training) {
    SelectionModel prior = SelectionModel.prior(SelectionFit.passShares(lineups(training)));
    return SelectionFit.fit(
        prior,
        lineups(training.stream().map(one -> one.using(SELECTION.format(), prior)).toList()));
  }

  private static List<StartModel.Example> examples(Stream<WalkForward> replays) {
    return replays.flatMap(replay -> LineupBacktest.examples(replay).stream()).toList();
  }

  private static List<Lineups> lineups(List<Baseline> training) {
    return training.stream().map(baseline -> baseline.lineups().now()).toList();
  }

  private static WalkForward whole(Baseline baseline) {
    return WalkForward.of(baseline.lineups().now());
  }

  private static WalkForward latest(ModelKind.HeldOut heldOut) {
    return whole(heldOut.baseline()).only(heldOut.matches());
  }
}
