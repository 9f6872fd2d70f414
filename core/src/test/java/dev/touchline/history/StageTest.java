package dev.touchline.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StageTest {
  private final List<MatchSheet> matches = new ArrayList<>();

  /** Each result is two one-letter teams and their goals, such as "AB20". */
  private void play(String competition, String round, String results) {
    for (String result : results.split(" ", -1)) {
      Score score = new Score(result.charAt(2) - '0', result.charAt(3) - '0');
      Score shootOut = result.endsWith("p") ? new Score(2, 4) : null;
      matches.add(
          MatchSheet.listed(
                  new MatchId("test", Integer.toString(matches.size())),
                  Instant.EPOCH.plus(Duration.ofDays(matches.size())),
                  competition,
                  team(result.charAt(0)),
                  team(result.charAt(1)),
                  score,
                  List.of())
              .withDetails(
                  new MatchDetails(
                      "", round, null, shootOut, !result.endsWith("?"), List.of(), false, false)));
    }
  }

  private static TeamSheet team(char letter) {
    return new TeamSheet(new TeamId("test", "" + letter), "" + letter, null, List.of());
  }

  private List<String> stages() {
    return Stage.of(matches).stream()
        .map(stage -> stage.name() + ":" + stage.matches().size())
        .toList();
  }

  @Test
  void aTournamentWithoutNamedStagesShowsThemInItsFixtures() {
    play("World Cup", "", "AB10 CD10 EF10 GH10 AC10 BD10 EG10 FH10");
    assertThat(stages()).containsExactly("Group 1:4", "Group 2:4");

    play("World Cup", "", "AD10 BC10 EH10 FG10 AF11p");
    assertThat(stages()).containsExactly("Group 1:6", "Group 2:6", "Semi-finals:1");
    assertThat(matches.get(12).title()).isEqualTo("A 1-1 F (2-4 on penalties)");

    play("World Cup", "", "EB20 AB10 EF01");
    assertThat(stages()).endsWith("Semi-finals:2", "Third place:1", "Final:1");
  }

  @Test
  void oneTeamsRunMakesNoGroup() {
    play("World Cup", "", "AB10 AC10 AD10 AE10 AF10 AG10");
    assertThat(stages()).containsExactly("Results:6");
  }

  @Test
  void playOffsAreNotInTheLeagueTable() {
    play("League", "1", "AB10 BC10");
    play("League", "Grand Final", "BA50");
    assertThat(stages()).containsExactly(":2", "Grand Final:1");
  }

  @Test
  void levelTeamsAreSplitByTheirOwnMatchAndAnUnfinishedOneIsLeftOut() {
    play("League", "", "BA10 AC10 DB10 DC30 CA90?");
    assertThat(Standing.table(matches, Scope.ALL))
        .map(line -> line.team().id() + line.played())
        .containsExactly("D2", "B2", "A2", "C2");
  }
}
