package dev.touchline.analysis;

import static java.util.stream.Collectors.toSet;

import dev.touchline.backtest.BacktestMode;
import dev.touchline.backtest.ForecastBacktest;
import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.Forecaster;
import dev.touchline.history.Competition;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineup;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Forecasts of matches to come. A competition's first forecast replays its matches to train the
 * method; later ones are immediate. It may be used from many threads.
 */
public final class ForecastAnalysis {
  private final LineupAnalysis lineups;
  private final Map<Trained, Forecaster> forecasters = new HashMap<>();

  private record Trained(Competition competition, ForecastMethod method) {}

  /** One of a team's possible sides, and what it can expect against an opponent. */
  public record Option(Lineup side, Forecast.Outlook outlook) {}

  ForecastAnalysis(Baseline baseline) {
    lineups = baseline.lineups();
  }

  /** The team with its likeliest eleven, or with none if no line-ups are known. */
  public Fixture.Entry likeliest(TeamId team) {
    return new Fixture.Entry(
        team, lineups.canPredict(team) ? lineups.predict(team).eleven() : List.of());
  }

  /** Whether the two have played in one competition, without which nothing compares them. */
  public boolean canMeet(TeamId one, TeamId other) {
    return !one.equals(other) && shared(one, other).isPresent();
  }

  public synchronized Forecast forecast(
      Fixture.Entry home, Fixture.Entry away, boolean neutral, ForecastMethod method) {
    if (home.team().equals(away.team())) {
      throw new RefusedException(lineups.nameOf(home.team()) + " cannot play against itself.");
    }
    Competition competition =
        shared(home.team(), away.team())
            .orElseThrow(
                () ->
                    new RefusedException(
                        lineups.nameOf(home.team())
                            + " and "
                            + lineups.nameOf(away.team())
                            + " have no results in one competition from one vendor, so nothing compares them."));
    Forecaster forecaster =
        forecasters.computeIfAbsent(new Trained(competition, method), this::train);
    return forecaster
        .quote(new Fixture(competition, home, away, neutral), lineups.history())
        .forecast();
  }

  /** A team's sides against the opponent's likeliest, by the points that each can expect. */
  public List<Option> against(TeamId team, List<Lineup> sides, TeamId opponent, Side venue) {
    Fixture.Entry theirs = likeliest(opponent);
    List<Option> options = new ArrayList<>();
    for (Lineup side : sides) {
      Fixture.Entry ours = new Fixture.Entry(team, side.players());
      boolean home = venue == Side.HOME;
      options.add(
          new Option(
              side,
              forecast(home ? ours : theirs, home ? theirs : ours, false, ForecastMethod.COMBINED)
                  .of(venue)));
    }
    options.sort(Comparator.comparingDouble(option -> -option.outlook().points()));
    return options;
  }

  private Forecaster train(Trained key) {
    Forecaster forecaster = new Forecaster(key.method);
    ForecastBacktest.replay(
        lineups.history().rounds(key.competition), forecaster, BacktestMode.FORWARD);
    return forecaster;
  }

  /** The latest of one team's competitions in which the other has a result too. */
  private Optional<Competition> shared(TeamId one, TeamId other) {
    Set<Competition> theirs = competitions(other).collect(toSet());
    return competitions(one).filter(theirs::contains).reduce((earlier, later) -> later);
  }

  private Stream<Competition> competitions(TeamId team) {
    return lineups.history().of(team).stream()
        .map(TeamMatch::sheet)
        .filter(match -> match.score() != null)
        .map(Competition::of);
  }
}
