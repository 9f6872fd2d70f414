package dev.touchline.backtest;

import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.Statistic;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.match.MatchSheet;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.DoubleStream;

/** A forecast for one side beside what happened. Each score is NaN if the match cannot give it. */
public record ScoredForecast(
    ForecastMethod method, TeamMatch match, Forecast.Outlook outlook, Map<Statistic, Double> seen) {
  static ScoredForecast of(
      ForecastMethod method, TeamMatch match, Forecast.Outlook outlook, MatchFigures figures) {
    Map<Statistic, Double> seen = new EnumMap<>(Statistic.class);
    Statistic.forecast().forEach(figure -> seen.put(figure, figure.of(match, figures)));
    return new ScoredForecast(method, match, outlook, seen);
  }

  /** What a figure came to over 90 minutes. */
  double seen(Statistic figure) {
    return seen.getOrDefault(figure, Double.NaN);
  }

  MatchSheet sheet() {
    return match.sheet();
  }

  /** 1 for a win, 0 for a draw, -1 for a defeat, after the 90 minutes that are forecast. */
  double result() {
    return match
        .sheet()
        .scoreAfterNinety()
        .map(score -> Math.signum((double) score.leadOf(match.side())))
        .orElse(Double.NaN);
  }

  /** The ranked probability score: 0 is perfect, and always saying a third each gets about 0.24. */
  double rankedProbabilityScore() {
    double win = outlook.win() - Math.max(0, result());
    double loss = outlook.loss() - Math.max(0, -result());
    return (win * win + loss * loss) / 2;
  }

  /** 1 if the result was the likeliest of the three; results that tie for that share the 1. */
  double hit() {
    double[] chances = {outlook.win(), outlook.draw(), outlook.loss()};
    double top = DoubleStream.of(chances).max().orElseThrow();
    double share = 1.0 / DoubleStream.of(chances).filter(chance -> chance >= top).count();
    return Double.isNaN(result()) ? Double.NaN : chanceOfResult() >= top ? share : 0;
  }

  double chanceOfResult() {
    double result = result();
    if (Double.isNaN(result)) {
      return result;
    }
    return result == 0 ? outlook.draw() : result > 0 ? outlook.win() : outlook.loss();
  }
}
