package dev.touchline.backtest;

import static dev.touchline.teamwork.SimulatedSeason.HISTORY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.history.History;
import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayedMatch;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import dev.touchline.match.TeamSheet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Changes what happened in one match, and looks at which rows move. */
class NoFutureTest {
  /** The first of three matches that kick off together in the eleventh round. */
  private static final int ALTERED = 30;

  private static final Instant KICK_OFF = HISTORY.matches().get(ALTERED).sheet().kickOff();

  @Test
  void noPickMovesUntilAfterTheAlteredMatch() {
    History altered = altered(true);
    for (Pool pool : Pool.values()) {
      for (LineupMethod method : LineupMethod.values()) {
        assertThat(picks(altered, pool, method, false))
            .as(pool + " " + method)
            .hasSize(60)
            .isEqualTo(picks(HISTORY, pool, method, false));
      }
      assertThat(picks(altered, pool, LineupMethod.PREVIOUS, true))
          .isNotEqualTo(picks(HISTORY, pool, LineupMethod.PREVIOUS, true));
    }
  }

  @Test
  void noForecastMovesUntilAfterTheAlteredMatch() {
    History altered = altered(false);
    for (ForecastMethod method : ForecastMethod.values()) {
      List<Forecast.Outlook> before = outlooks(HISTORY, BacktestMode.FORWARD, method);
      List<Forecast.Outlook> after = outlooks(altered, BacktestMode.FORWARD, method);

      assertThat(before).hasSize(2 * 42);
      assertThat(after.subList(0, 60)).as(method.name()).isEqualTo(before.subList(0, 60));
      assertThat(after.subList(60, 66)).as(method.name()).isNotEqualTo(before.subList(60, 66));
    }
  }

  @Test
  void inSampleTheFutureDoesGetIn() {
    assertThat(outlooks(altered(false), BacktestMode.IN_SAMPLE, ForecastMethod.PAIRS).get(0))
        .isNotEqualTo(outlooks(HISTORY, BacktestMode.IN_SAMPLE, ForecastMethod.PAIRS).get(0));
  }

  @Test
  void leavingOutLaterMatchesMovesNothing() {
    History shorter = new History(HISTORY.matches().subList(0, ALTERED));

    assertThat(outlooks(HISTORY, BacktestMode.FORWARD, ForecastMethod.COMBINED))
        .containsSequence(outlooks(shorter, BacktestMode.FORWARD, ForecastMethod.COMBINED));
  }

  private static List<List<PlayerId>> picks(
      History history, Pool pool, LineupMethod method, boolean later) {
    return new LineupBacktest(history, pool, BacktestMode.FORWARD)
        .guesses(List.of(method)).stream()
            .filter(guess -> guess.match().kickOff().isAfter(KICK_OFF) == later)
            .map(LineupBacktest.Guess::players)
            .toList();
  }

  private static List<Forecast.Outlook> outlooks(
      History history, BacktestMode basis, ForecastMethod method) {
    return new ForecastBacktest(history, basis, 0)
        .calls(List.of(method)).stream().map(ScoredForecast::outlook).toList();
  }

  /** Another score and the sides' events exchanged; perhaps other starters and positions too. */
  private static History altered(boolean lineups) {
    List<PlayedMatch> matches = new ArrayList<>(HISTORY.matches());
    MatchSheet was = matches.get(ALTERED).sheet();
    MatchPlay play = matches.get(ALTERED).play();
    TeamSheet home = lineups ? reshuffled(was.home()) : was.home();
    matches.set(
        ALTERED,
        new PlayedMatch(
            new MatchSheet(
                was.id(),
                was.kickOff(),
                was.competition(),
                home,
                was.away(),
                new Score(0, 9),
                was.pitch(),
                was.periods(),
                List.of(),
                false,
                true,
                MatchDetails.NONE),
            new MatchPlay(play.away(), play.home())));
    return new History(matches);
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
