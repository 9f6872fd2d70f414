package dev.touchline.lineup.prediction;

import static dev.touchline.history.Sheets.match;
import static dev.touchline.history.Sheets.player;
import static dev.touchline.history.Sheets.squad;
import static dev.touchline.history.Sheets.team;
import static dev.touchline.history.Sheets.week;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.formation.position.MatchPositions;
import dev.touchline.history.Corrections;
import dev.touchline.history.History;
import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayedMatch;
import dev.touchline.lineup.squad.Matchday;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.lineup.squad.Transfers;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecentFormTest {
  @Test
  void untimedRedCardsAndGoalsCount() {
    MatchSheet sheet =
        match(week(0), squad(1), squad(2), new Score(1, 0))
            .sheet()
            .withDetails(
                MatchDetails.NONE.withUntimed(
                    List.of(
                        new MatchDetails.Untimed(Incident.Kind.RED_CARD, Side.HOME, player(112)),
                        new MatchDetails.Untimed(Incident.Kind.GOAL, Side.HOME, player(109)))));
    TeamState state =
        new Matchday(
                new History(List.of(new PlayedMatch(sheet, MatchPlay.NONE))),
                played -> MatchPositions.completed(played, List.of()),
                Corrections.NONE,
                () -> new Transfers(List.of()))
            .team(team(1));

    List<RecentForm> forms = RecentForm.of(state, state.players());

    assertThat(forms)
        .filteredOn(form -> form.dismissed[0] == 1)
        .extracting(form -> form.player.id())
        .containsExactly(player(112));
    assertThat(forms)
        .filteredOn(form -> form.scored[0] == 1)
        .extracting(form -> form.player.id())
        .containsExactly(player(109));
  }
}
