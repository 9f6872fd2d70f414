package dev.touchline.backtest;

import static java.util.stream.Collectors.toSet;

import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.Forecaster;
import dev.touchline.forecast.PendingForecast;
import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How well each method forecasts matches: the paper's third experiment, with baselines.
 *
 * @param warmUp how many of each competition's first matches are learnt from but not scored
 */
public record ForecastBacktest(History history, BacktestMode basis, int warmUp) {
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

  /** Quotes every match of the rounds in turn, settling each round before the next. */
  public static List<ScoredForecast> replay(
      List<History.Round> rounds, Forecaster forecaster, BacktestMode basis) {
    List<ScoredForecast> calls = new ArrayList<>();
    for (History.Round round : rounds) {
      List<PlayedMatch> matches =
          round.matches().stream()
              .filter(match -> Forecaster.canForecast(Fixture.of(match), round.known()))
              .toList();
      List<PendingForecast> quotes =
          matches.stream()
              .map(match -> forecaster.quote(Fixture.of(match), round.known()))
              .toList();
      Runnable settle =
          () ->
              IntStream.range(0, quotes.size()).forEach(i -> quotes.get(i).settle(matches.get(i)));
      if (basis == BacktestMode.IN_SAMPLE) {
        settle.run();
      }
      for (int i = 0; i < quotes.size(); i++) {
        Forecast forecast = quotes.get(i).forecast();
        matches
            .get(i)
            .sides()
            .forEach(
                side ->
                    calls.add(
                        new ScoredForecast(forecaster.method(), side, forecast.of(side.side()))));
      }
      if (basis == BacktestMode.FORWARD) {
        settle.run();
      }
    }
    return calls;
  }

  /** Both sides of every match that has an earlier one, by method and then by kick-off. */
  public List<ScoredForecast> calls(List<ForecastMethod> methods) {
    return methods.parallelStream()
        .flatMap(method -> calls(new Forecaster(method)).stream())
        .toList();
  }

  private List<ScoredForecast> calls(Forecaster forecaster) {
    List<History.Round> rounds = history.rounds();
    if (basis == BacktestMode.IN_SAMPLE) {
      rounds =
          List.of(
              new History.Round(
                  history, rounds.stream().flatMap(round -> round.matches().stream()).toList()));
    }
    return afterWarmUp(replay(rounds, forecaster, basis));
  }

  /** Every score that the matches allow, with the methods side by side under each. */
  public List<Summary> summaries(List<ForecastMethod> methods) {
    List<ScoredForecast> calls = calls(methods);
    List<Summary> summaries = new ArrayList<>();
    for (ForecastScore score : ForecastScore.values()) {
      for (ForecastMethod method : methods) {
        List<ScoredForecast> scored =
            calls.stream()
                .filter(call -> call.method() == method && !Double.isNaN(score.of(call)))
                .toList();
        if (!scored.isEmpty()) {
          summaries.add(
              new Summary(
                  method,
                  basis,
                  score,
                  scored.size() / 2,
                  ByMatch.mean(scored, ScoredForecast::sheet, score::of).map(score::finish)));
        }
      }
    }
    return summaries;
  }

  /** Each match's three stated chances against its result. */
  public List<Reliability> reliability(ForecastMethod method) {
    List<Reliability.Claim> claims = new ArrayList<>();
    for (ScoredForecast call : calls(new Forecaster(method))) {
      if (call.match().side() == Side.HOME && !Double.isNaN(call.result())) {
        claims.add(new Reliability.Claim(call.sheet(), call.outlook().win(), call.result() > 0));
        claims.add(new Reliability.Claim(call.sheet(), call.outlook().draw(), call.result() == 0));
        claims.add(new Reliability.Claim(call.sheet(), call.outlook().loss(), call.result() < 0));
      }
    }
    return Reliability.of(claims);
  }

  /** What knowing the elevens adds to the combined method, match by match. */
  public List<Gain> gainFromElevens() {
    List<ScoredForecast> with = calls(new Forecaster(ForecastMethod.COMBINED));
    List<ScoredForecast> without = calls(Forecaster.withoutElevens());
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

  private List<ScoredForecast> afterWarmUp(List<ScoredForecast> calls) {
    Map<Competition, Set<MatchId>> early = new HashMap<>();
    return calls.stream()
        .filter(
            call ->
                !early
                    .computeIfAbsent(Competition.of(call.sheet()), this::firstMatches)
                    .contains(call.sheet().id()))
        .toList();
  }

  private Set<MatchId> firstMatches(Competition competition) {
    return history.of(competition).stream()
        .limit(warmUp)
        .map(match -> match.sheet().id())
        .collect(toSet());
  }
}
