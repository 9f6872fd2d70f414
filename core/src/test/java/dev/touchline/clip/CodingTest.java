package dev.touchline.clip;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.finding.BareSheet;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.possession.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodingTest {
  private static List<Interval> goalAt(double seconds, String play) {
    Incident goal = new Incident(Incident.Kind.GOAL, new Moment(1, seconds), Side.HOME, null, null);
    Coding coding =
        new Coding(
            BareSheet.of(1, 0, 1, 2, goal), List.of(), Script.of(play), MatchFormations.NONE);
    return coding.goals(Side.HOME).stream().map(Clip::play).toList();
  }

  @Test
  void aGoalFromAReboundShowsTheWholeMove() {
    assertThat(
            goalAt(
                121,
                """
                100 4 pass success
                110 8 pass success
                119 9 shot saved
                120 111 save success
                121 10 shot goal"""))
        .containsExactly(new Interval(1, 100, 122));
  }

  @Test
  void aGoalFromAStealShowsHowTheBallWasWon() {
    assertThat(goalAt(103, "100 104 pass failure\n102 9 control success\n103 9 shot goal"))
        .containsExactly(new Interval(1, 95, 104));
  }
}
