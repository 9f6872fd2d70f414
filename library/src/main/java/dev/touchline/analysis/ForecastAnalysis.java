package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.ForecastModel;
import dev.touchline.forecast.Forecaster;
import dev.touchline.forecast.Statistic;
import dev.touchline.forecast.Venue;
import dev.touchline.history.Competition;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.Substitutions;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Forecasts of matches to come, or in progress. It may be used from many threads. */
public final class ForecastAnalysis {
  private final Baseline baseline;
  private final Map<ForecastMethod, Forecaster> forecasters = new EnumMap<>(ForecastMethod.class);

  /** One of a team's possible sides, and what it can expect against an opponent. */
  public record Option(Lineup side, Forecast.Outlook outlook) {}

  ForecastAnalysis(Baseline baseline) {
    this.baseline = baseline;
  }

  public ForecastModel model() {
    return baseline.model(SelectionModels.FORECASTS);
  }

  /**
   * The team with its likeliest eleven, or with none if no dated match has its line-up.
   *
   * @throws RefusedException if the players who are not out cannot make a side
   */
  public Fixture.Entry likeliest(TeamId team) {
    Lineups now = baseline.lineups().now();
    boolean known =
        now.known().dated().of(team).stream()
                .anyMatch(match -> match.starters().size() == SideSearch.ELEVEN)
            && now.day().team(team).hasKeeper();
    return new Fixture.Entry(team, known ? now.predict(team).side().ids() : List.of());
  }

  /** Whether the two have played in one competition, without which nothing compares them. */
  public boolean canMeet(TeamId one, TeamId other) {
    return !one.equals(other) && shared(one, other).isPresent();
  }

  /** Where a team is taken to play unless the user says: at home, but not at a tournament. */
  public Venue usualVenue(TeamId team) {
    return competitions(team)
            .reduce((earlier, later) -> later)
            .filter(Competition::isTournament)
            .isPresent()
        ? Venue.NEUTRAL
        : Venue.HOME;
  }

  public synchronized Forecast forecast(
      Fixture.Entry home, Fixture.Entry away, boolean neutral, ForecastMethod method) {
    Names names = baseline.names();
    if (home.team().equals(away.team())) {
      throw new RefusedException(names.of(home.team()) + " cannot play against itself.");
    }
    Competition competition =
        shared(home.team(), away.team())
            .orElseThrow(
                () ->
                    new RefusedException(
                        "%s and %s have no results in one competition from one vendor, so nothing compares them."
                            .formatted(names.of(home.team()), names.of(away.team()))));
    Lineups now = baseline.lineups().now();
    return forecasters
        .computeIfAbsent(method, key -> new Forecaster(key, model(), now.figures()))
        .forecast(new Fixture(competition, home, away, neutral), now);
  }

  /**
   * A team's sides against the likeliest of the brief's opponent, by the points that each can
   * expect.
   */
  public List<Option> against(Brief brief, List<Lineup> sides, Venue venue) {
    Fixture.Entry theirs = likeliest(requireNonNull(brief.opponent()));
    Side ours = venue.side();
    return sides.stream()
        .map(
            side ->
                new Option(
                    side,
                    forecast(
                            new Fixture.Entry(brief.team(), side.players(), brief.signings()),
                            theirs,
                            venue)
                        .of(ours)))
        .sorted(Comparator.comparingDouble(option -> -option.outlook().points()))
        .toList();
  }

  /**
   * The best changes in a match. Without an opponent, both sides score as the team's matches go.
   *
   * @param brief whose available players, less those who are on, are the bench
   * @param lead goals ahead; negative when behind
   */
  public Substitutions substitutions(
      Brief brief, Venue venue, List<PlayerId> on, int minute, int lead) {
    Selector selector = baseline.lineups().selector(brief.by(Objective.GOALS));
    TeamId opponent = brief.opponent();
    double[] goals;
    if (opponent == null) {
      List<TeamMatch> played = baseline.lineups().now().day().team(brief.team()).matches();
      goals =
          new double[] {
            usualGoals(played.stream()), usualGoals(played.stream().map(TeamMatch::opponent))
          };
    } else {
      Forecast forecast =
          forecast(
              new Fixture.Entry(brief.team(), on, brief.signings()), likeliest(opponent), venue);
      goals =
          new double[] {
            forecast.of(venue.side()).goals(), forecast.of(venue.side().opponent()).goals()
          };
    }
    double handicap =
        Math.exp(
            requireNonNull(model().ratings().get(Statistic.GOALS)).extraPlayer()
                * (SideSearch.ELEVEN - on.size()));
    return new Substitutions(
        selector,
        new Substitutions.State(minute, lead, goals[0] / handicap, goals[1] * handicap),
        on);
  }

  private double usualGoals(Stream<TeamMatch> sides) {
    MatchFigures figures = baseline.lineups().now().figures();
    return Math.exp(
        Statistic.GOALS.level(sides.mapToDouble(side -> Statistic.GOALS.of(side, figures))));
  }

  private Forecast forecast(Fixture.Entry ours, Fixture.Entry theirs, Venue venue) {
    boolean away = venue == Venue.AWAY;
    return forecast(
        away ? theirs : ours,
        away ? ours : theirs,
        venue == Venue.NEUTRAL,
        ForecastMethod.COMBINED);
  }

  /** The latest of one team's competitions in which the other has a result too. */
  private Optional<Competition> shared(TeamId one, TeamId other) {
    Set<Competition> theirs = competitions(other).collect(toSet());
    return competitions(one).filter(theirs::contains).reduce((earlier, later) -> later);
  }

  private Stream<Competition> competitions(TeamId team) {
    return baseline.matches().stream()
        .filter(match -> match.score() != null && match.involves(team))
        .map(Competition::of);
  }
}
