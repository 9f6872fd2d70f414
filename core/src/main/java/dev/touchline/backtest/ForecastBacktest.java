package dev.touchline.backtest;

import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.ForecastModel;
import dev.touchline.forecast.Forecaster;
import dev.touchline.forecast.Statistic;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How well each method forecasts matches: the paper's third experiment, with baselines.
 *
 * @param warmUp how many of the first matches are learnt from but not scored
 */
public record ForecastBacktest(
    WalkForward replay, ForecastModel model, KnownElevens elevens, int warmUp) {
  public ForecastBacktest {
    if (warmUp < 0) {
      throw new RefusedException("The number of matches to leave out cannot be negative.");
    }
  }

  /** One score of one method. */
  public record Summary(
      ForecastMethod method,
      BacktestMode basis,
      ForecastScore score,
      int matches,
      Estimate value) {}

  /** How much lower a score of the combined method is for knowing the elevens. */
  public record Gain(ForecastScore score, double without, double with, Estimate gain) {}

  /** The sides of every match that has an earlier one, by method and then by kick-off. */
  public List<ScoredForecast> forecasts(List<ForecastMethod> methods) {
    List<WalkForward.Round> rounds = replay.only(afterWarmUp()).rounds();
    return methods.parallelStream().flatMap(method -> forecasts(method, rounds).stream()).toList();
  }

  private List<ScoredForecast> forecasts(ForecastMethod method, List<WalkForward.Round> rounds) {
    MatchFigures figures = replay.lineups().figures();
    Forecaster forecaster = new Forecaster(method, model, figures);
    List<ScoredForecast> forecasts = new ArrayList<>();
    for (WalkForward.Round round : rounds) {
      for (PlayedMatch match : round.matches()) {
        Forecast forecast =
            forecaster.forecast(
                Fixture.of(match, side -> elevens.of(side, round.then())), round.then());
        match.sides().stream()
            .filter(replay.tested())
            .forEach(
                side ->
                    forecasts.add(
                        ScoredForecast.of(method, side, forecast.of(side.side()), figures)));
      }
    }
    return forecasts;
  }

  /** Every score that the matches allow, with the methods side by side under each. */
  public List<Summary> summaries(List<ForecastMethod> methods) {
    List<ScoredForecast> forecasts = forecasts(methods);
    List<Summary> summaries = new ArrayList<>();
    for (ForecastScore score : ForecastScore.values()) {
      for (ForecastMethod method : methods) {
        List<ScoredForecast> counted =
            forecasts.stream()
                .filter(scored -> scored.method() == method && !Double.isNaN(score.of(scored)))
                .toList();
        if (!counted.isEmpty()) {
          summaries.add(
              new Summary(
                  method,
                  replay.mode(),
                  score,
                  ByMatch.group(counted, ScoredForecast::sheet).size(),
                  ByMatch.mean(counted, ScoredForecast::sheet, score::of).map(score::finish)));
        }
      }
    }
    return summaries;
  }

  /** The combined method's ranked probability score over some competitions; NaN without a match. */
  public static double loss(ForecastModel model, List<WalkForward> replays) {
    return Statistic.mean(
        replays.stream()
            .flatMap(
                one ->
                    new ForecastBacktest(one, model, KnownElevens.ACTUAL, 0)
                        .forecasts(List.of(ForecastMethod.COMBINED)).stream())
            .mapToDouble(ForecastScore.RPS::of));
  }

  /** Each match's three stated chances against its result. */
  public List<Reliability> reliability(ForecastMethod method) {
    List<Reliability.Claim> claims = new ArrayList<>();
    for (List<ScoredForecast> sides :
        ByMatch.group(forecasts(List.of(method)), ScoredForecast::sheet)) {
      ScoredForecast scored = sides.get(0);
      if (!Double.isNaN(scored.result())) {
        claims.add(
            new Reliability.Claim(scored.sheet(), scored.outlook().win(), scored.result() > 0));
        claims.add(
            new Reliability.Claim(scored.sheet(), scored.outlook().draw(), scored.result() == 0));
        claims.add(
            new Reliability.Claim(scored.sheet(), scored.outlook().loss(), scored.result() < 0));
      }
    }
    return Reliability.of(claims);
  }

  /** What knowing the elevens adds to the combined method, match by match. */
  public List<Gain> gainFromElevens() {
    List<ForecastMethod> combined = List.of(ForecastMethod.COMBINED);
    List<ScoredForecast> with = forecasts(combined);
    List<ScoredForecast> without =
        new ForecastBacktest(replay, model, KnownElevens.NONE, warmUp).forecasts(combined);
    return Stream.of(ForecastScore.values())
        .filter(score -> score != ForecastScore.ACCURACY)
        .map(score -> gain(score, with, without))
        .filter(gain -> !Double.isNaN(gain.with()))
        .toList();
  }

  private static Gain gain(
      ForecastScore score, List<ScoredForecast> with, List<ScoredForecast> without) {
    record Paired(MatchSheet match, double without, double with) {}
    List<Paired> pairs =
        IntStream.range(0, with.size())
            .mapToObj(
                row ->
                    new Paired(
                        with.get(row).sheet(), score.of(without.get(row)), score.of(with.get(row))))
            .filter(pair -> Double.isFinite(pair.without + pair.with))
            .toList();
    List<Estimate> scores =
        Bootstrap.STANDARD.estimates(
            ByMatch.group(pairs, Paired::match),
            drawn -> {
              double blind = score.finish(ByMatch.plainMean(drawn, Paired::without));
              double knowing = score.finish(ByMatch.plainMean(drawn, Paired::with));
              return new double[] {blind, knowing, blind - knowing};
            });
    return new Gain(score, scores.get(0).value(), scores.get(1).value(), scores.get(2));
  }

  /** Forward in time, the matches that kick off first have nothing to go on. */
  private Predicate<TeamMatch> afterWarmUp() {
    History all = replay.lineups().known();
    Set<MatchId> early = new HashSet<>();
    all.matches().stream().limit(warmUp).forEach(match -> early.add(match.sheet().id()));
    if (replay.mode() == BacktestMode.FORWARD) {
      all.rounds().stream()
          .limit(1)
          .flatMap(List::stream)
          .forEach(match -> early.add(match.sheet().id()));
    }
    return side -> !early.contains(side.sheet().id());
  }
}
