package dev.touchline.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.Touchline;
import dev.touchline.backtest.BacktestMode;
import dev.touchline.backtest.ForecastBacktest;
import dev.touchline.backtest.KnownElevens;
import dev.touchline.backtest.LineupBacktest;
import dev.touchline.backtest.LineupMethod;
import dev.touchline.backtest.ScoredForecast;
import dev.touchline.backtest.SelectionBacktest;
import dev.touchline.backtest.WalkForward;
import dev.touchline.feed.Match;
import dev.touchline.finding.Profile;
import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.history.Scope;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import dev.touchline.match.TeamSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes what happened in one match, and looks at which rows of the backtests move. */
class NoFutureTest {
  /** The first of three matches that kick off together in the seventh round. */
  private static final int ALTERED = 18;

  private static final List<Match> MATCHES = SimulatedLeague.MATCHES;
  private static final Instant KICK_OFF = MATCHES.get(ALTERED).sheet().kickOff();

  @TempDir private static Path folder;
  private static Study real;
  private static Study otherPlay;

  @BeforeAll
  static void play() {
    real = SimulatedLeague.study(folder.resolve("real"), MATCHES);
    otherPlay = SimulatedLeague.study(folder.resolve("play"), altered(false));
  }

  @Test
  void noPickMovesUntilAfterTheAlteredMatch() {
    Study otherSide = SimulatedLeague.study(folder.resolve("side"), altered(true));
    for (Pool pool : Pool.values()) {
      for (LineupMethod method : LineupMethod.values()) {
        assertThat(picks(otherSide, pool, method, false))
            .as(pool + " " + method)
            .hasSize(36)
            .isEqualTo(picks(real, pool, method, false));
      }
      assertThat(picks(otherSide, pool, LineupMethod.PREVIOUS, true))
          .isNotEqualTo(picks(real, pool, LineupMethod.PREVIOUS, true));
    }
  }

  @Test
  void noForecastMovesUntilAfterTheAlteredMatch() {
    for (ForecastMethod method : ForecastMethod.values()) {
      List<Forecast.Outlook> before = outlooks(real, BacktestMode.FORWARD, method);
      List<Forecast.Outlook> after = outlooks(otherPlay, BacktestMode.FORWARD, method);

      assertThat(before).hasSize(2 * 27);
      assertThat(after.subList(0, 36)).as(method.name()).isEqualTo(before.subList(0, 36));
      assertThat(after.subList(36, 42)).as(method.name()).isNotEqualTo(before.subList(36, 42));
    }
  }

  @Test
  void noGainMovesUntilAfterTheAlteredMatch() {
    assertThat(gains(otherPlay).subList(0, 36)).isEqualTo(gains(real).subList(0, 36));
    assertThat(gains(otherPlay)).isNotEqualTo(gains(real));
  }

  @Test
  void theFindingsBacktestKnowsWhatAUserWouldHaveKnownThatDay() {
    Study then =
        real.with(
            Scope.ALL.withBefore(MATCHES.get(ALTERED).sheet().date().orElseThrow()).withLast(3));
    Profile told = then.profiles().profile(then);
    MatchSheet latest = MATCHES.get(ALTERED - 1).sheet();

    for (Study study : List.of(real, otherPlay)) {
      assertThat(study.profiles().engineAfter(latest, 3).profile().of(SimulatedLeague.NORTHFIELD))
          .anyMatch(entry -> entry.measure().unit().isExpectedGoals())
          .isEqualTo(told.of(SimulatedLeague.NORTHFIELD));
    }
  }

  @Test
  void laterMatchesFramesDoNotHideEarlierPressure() {
    List<MatchPlan> plans = new League(3, 0.3, 240, 7).fixtures();
    List<Match> matches =
        plans.stream()
            .map(plan -> Simulator.play(plan.number() <= 3 ? plan : plan.withFrameRate(2)).match())
            .toList();
    Study whole = SimulatedLeague.study(folder.resolve("frames"), matches);
    Study then =
        whole.with(Scope.ALL.withBefore(matches.get(3).sheet().date().orElseThrow()).withLast(1));
    List<Profile.Entry> told = then.profiles().profile(then).of(SimulatedLeague.NORTHFIELD);
    Study firstRound = whole.with(Scope.ALL.withMatches(List.of("1")));

    assertThat(
            whole
                .profiles()
                .engineAfter(matches.get(2).sheet(), 1)
                .profile()
                .of(SimulatedLeague.NORTHFIELD))
        .isEqualTo(told);
    assertThat(firstRound.profiles().profile(firstRound).of(SimulatedLeague.NORTHFIELD))
        .as("once most of the season's frames are continuous")
        .hasSizeLessThan(told.size());
  }

  @Test
  void templatesAreUsedOnlyAfterTheLastMatchThatTheyWereLearntFrom() {
    Path where = folder.resolve("templates");
    SimulatedLeague.study(where, MATCHES.subList(0, 6));
    Workspace workspace = Workspace.open(where, Progress.SILENT);
    TemplateLibrary own = new TemplateLibrary("own", TemplateLibrary.BUILT_IN.templates());
    LocalDate last = MATCHES.get(5).sheet().date().orElseThrow();
    Function<LocalDate, String> origin =
        day ->
            Touchline.open(where).study(Scope.ALL.withBefore(day)).formations().library().origin();

    new FormationLearning(workspace).use(own, workspace.matches());
    assertThat(Stream.of(last, last.plusDays(1), null).map(origin))
        .containsExactly("built in", "own", "own");

    new FormationLearning(workspace).use(own);
    assertThat(Stream.of(last.plusDays(1), null).map(origin)).containsExactly("built in", "own");
  }

  @Test
  void inSampleTheFutureDoesGetIn() {
    assertThat(outlooks(otherPlay, BacktestMode.IN_SAMPLE, ForecastMethod.PAIRS).get(0))
        .isNotEqualTo(outlooks(real, BacktestMode.IN_SAMPLE, ForecastMethod.PAIRS).get(0));
  }

  @Test
  void aBacktestsRowIsWhatAUserWouldHaveBeenToldThatDay() {
    MatchSheet match = MATCHES.get(ALTERED).sheet();
    ForecastAnalysis then = real.with(Scope.ALL.withBefore(match.date().orElseThrow())).forecasts();
    WalkForward replay = real.lineups().replay(real, BacktestMode.FORWARD).only(List.of(match));

    Forecast told =
        then.forecast(
            then.likeliest(match.home().id()),
            then.likeliest(match.away().id()),
            false,
            ForecastMethod.COMBINED);

    assertThat(
            new ForecastBacktest(replay, then.model(), KnownElevens.PREDICTED, 0)
                .forecasts(List.of(ForecastMethod.COMBINED)))
        .extracting(ScoredForecast::outlook)
        .containsExactly(told.home(), told.away());
  }

  private static List<List<PlayerId>> picks(
      Study study, Pool pool, LineupMethod method, boolean later) {
    WalkForward replay =
        study
            .lineups()
            .replay(study, BacktestMode.FORWARD)
            .only(side -> side.sheet().kickOff().isAfter(KICK_OFF) == later);
    return new LineupBacktest(replay, pool)
        .guesses(List.of(method)).stream().map(LineupBacktest.Guess::players).toList();
  }

  private static List<Forecast.Outlook> outlooks(
      Study study, BacktestMode mode, ForecastMethod method) {
    return new ForecastBacktest(
            study.lineups().replay(study, mode), study.forecasts().model(), KnownElevens.ACTUAL, 0)
        .forecasts(List.of(method)).stream().map(ScoredForecast::outlook).toList();
  }

  private static List<Double> gains(Study study) {
    return new SelectionBacktest(study.lineups().replay(study, BacktestMode.FORWARD))
        .gains().stream().map(SelectionBacktest.Gain::gain).toList();
  }

  /** Another score and half the actions; perhaps other starters and positions too. */
  private static List<Match> altered(boolean lineup) {
    List<Match> matches = new ArrayList<>(MATCHES);
    Match match = matches.get(ALTERED);
    MatchSheet was = match.sheet();
    MatchSheet sheet =
        new MatchSheet(
            was.id(),
            was.kickOff(),
            was.competition(),
            lineup ? reshuffled(was.home()) : was.home(),
            was.away(),
            new Score(0, 9),
            was.pitch(),
            was.periods(),
            List.of(),
            was.hasTracking(),
            true,
            was.details());
    matches.set(
        ALTERED,
        new Match(
            sheet,
            match.tracking(),
            match.actions().subList(0, match.actions().size() / 2),
            List.of()));
    return matches;
  }

  /** The same squad in reverse order, each player with another's part and position. */
  private static TeamSheet reshuffled(TeamSheet team) {
    List<Player> squad = new ArrayList<>();
    for (Player part : team.squad()) {
      Player who = team.squad().get(team.squad().size() - 1 - squad.size());
      squad.add(
          new Player(
              who.id(), who.name(), who.shirt(), part.position(), part.starter(), part.onPitch()));
    }
    return new TeamSheet(team.id(), team.name(), null, squad);
  }
}
