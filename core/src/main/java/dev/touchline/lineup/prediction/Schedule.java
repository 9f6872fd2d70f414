package dev.touchline.lineup.prediction;

import dev.touchline.history.Competition;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What bears on a whole team's next selection.
 *
 * @param restDays since the last match
 * @param restBefore the days of rest before that one
 * @param lastResult 1 for a win, -1 for a defeat, else 0
 * @param rotation the share of the last side who had not started the match before
 */
record Schedule(
    double restDays, double restBefore, int lastResult, double rotation, boolean tournament) {
  private static final double USUAL_REST_DAYS = 7;
  private static final double SECONDS_A_DAY = 86_400;

  static Schedule of(TeamState team) {
    TeamMatch last = team.last();
    TeamMatch before = team.matches().get(Math.max(0, team.matches().size() - 2));
    List<PlayerId> changes = new ArrayList<>(last.starters());
    changes.removeAll(before.starters());
    Score score = last.sheet().score();
    return new Schedule(
        days(last, team.nextKickOff()),
        team.matches().size() < 2 ? USUAL_REST_DAYS : days(before, last.sheet().kickOff()),
        score == null ? 0 : Integer.signum(score.leadOf(last.side())),
        (double) changes.size() / SideSearch.ELEVEN,
        Competition.of(last.sheet()).isTournament());
  }

  private static double days(TeamMatch match, @Nullable Instant until) {
    Instant from = match.sheet().kickOff();
    return from == null || until == null
        ? USUAL_REST_DAYS
        : Duration.between(from, until).toSeconds() / SECONDS_A_DAY;
  }
}
