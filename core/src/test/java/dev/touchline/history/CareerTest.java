package dev.touchline.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class CareerTest {
  private static final PlayerId MOVER = new PlayerId("test", "9");

  /** The player's club wins 1-0 at home, by a goal that has no time. */
  private static MatchSheet match(int day, String club) {
    Player player =
        new Player(MOVER, "Mover", 9, Position.STRIKER, true, List.of(new Interval(1, 0, 2700)));
    return MatchSheet.listed(
            new MatchId("test", "" + day),
            Instant.EPOCH.plus(Duration.ofDays(day)),
            "League",
            new TeamSheet(new TeamId("test", club), club, null, List.of(player)),
            new TeamSheet(new TeamId("test", "other"), "Other", null, List.of()),
            new Score(1, 0),
            List.of())
        .withDetails(
            MatchDetails.NONE.withUntimed(
                List.of(new MatchDetails.Untimed(Incident.Kind.GOAL, Side.HOME, MOVER)),
                List.of()));
  }

  private final Career career =
      Career.of(MOVER, List.of(match(1, "Old"), match(2, "Old"), match(3, "New"))).orElseThrow();

  @Test
  void eachClubHasItsOwnRecordAndUntimedGoalsCount() {
    assertThat(career.byTeam())
        .map(spell -> spell.latest().team().name() + spell.goals())
        .containsExactly("Old2", "New1");
    assertThat(career.mayLackGoals()).isFalse();
  }

  @Test
  void theLastMatchesFollowThePlayerAcrossClubs() {
    assertThat(career.within(Scope.ALL.withLast(2)).orElseThrow().matches())
        .map(match -> match.id().id())
        .containsExactly("2", "3");
    assertThat(career.within(Scope.ALL.withVenue(Side.AWAY))).isEmpty();
  }
}
