package dev.touchline.lineup.prediction;

import dev.touchline.history.Competition;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What bears on a whole team's next selection.
 *
 * @param restDays since the last match
 * @param restBefore the days of rest before that one
 * @param lastResult 1 for a win, -1 for a defeat, else 0
 * @param rotation the share of the last side who had not started the match before
 * @param usualRotation its mean over the latest matches
 */
record Schedule(
    double restDays,
    double restBefore,
    int lastResult,
    double rotation,
    double usualRotation,
    boolean tournament) {
  static final double TYPICAL_ROTATION = 0.2;

  private static final double FADE = 0.9;
  private static final double USUAL_REST_DAYS = 7;
  private static final double SECONDS_A_DAY = 86_400;

  static Schedule of(TeamState team) {
    TeamMatch last = team.last();
    TeamMatch before = team.matches().get(Math.max(0, team.matches().size() - 2));
    double rotation = 0;
    double usualRotation = TYPICAL_ROTATION;
    List<PlayerId> previous = team.matches().get(0).starters();
    for (TeamMatch match : team.matches().subList(1, team.matches().size())) {
      List<PlayerId> starters = match.starters();
      rotation =
          1 - (double) starters.stream().filter(previous::contains).count() / SideSearch.ELEVEN;
      usualRotation = FADE * usualRotation + (1 - FADE) * rotation;
      previous = starters;
    }
    Score score = last.sheet().score();
    return new Schedule(
        days(last, team.nextKickOff()),
        team.matches().size() < 2 ? USUAL_REST_DAYS : days(before, last.sheet().kickOff()),
        score == null ? 0 : Integer.signum(score.leadOf(last.side())),
        rotation,
        usualRotation,
        Competition.of(last.sheet()).isTournament());
  }

  private static double days(TeamMatch match, @Nullable Instant until) {
    Instant from = match.sheet().kickOff();
    return from == null || until == null
        ? USUAL_REST_DAYS
        : Duration.between(from, until).toSeconds() / SECONDS_A_DAY;
  }
}
