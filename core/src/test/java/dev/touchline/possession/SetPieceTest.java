package dev.touchline.possession;

import static dev.touchline.match.Pitch.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers.Swing;
import dev.touchline.match.Biography.Foot;
import dev.touchline.possession.SetPiece.Target;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetPieceTest {
  private static List<SetPiece> among(String play) {
    return SetPiece.among(Script.of(play));
  }

  @Test
  void aCornerKeepsItsSecondPhaseForFifteenSeconds() {
    SetPiece corner =
        among(
                """
                0 7 pass success corner 52 34 47 6
                2 104 duel failure
                2 5 duel success
                3 5 shot blocked
                6 102 clearance success
                14 8 shot saved
                16 9 shot goal""")
            .get(0);
    assertThat(corner.wonFirstContact()).isTrue();
    assertThat(corner.shots()).extracting(Action::seconds).containsExactly(3.0, 14.0);
    assertThat(corner.secondPhase()).extracting(Action::seconds).containsExactly(14.0);
    assertThat(corner.goals()).isZero();
    assertThat(corner.swing(Foot.RIGHT, STANDARD)).contains(Swing.INSWINGING);
    assertThat(corner.swing(Foot.LEFT, STANDARD)).contains(Swing.OUTSWINGING);
    assertThat(corner.swing(null, STANDARD)).isEmpty();
  }

  @Test
  void aShotBelongsToTheLatestRestartAlone() {
    assertThat(
            among(
                """
                0 7 pass failure corner 52 34 47 0
                2 102 clearance success
                9 2 pass success throw_in 40 34 45 10
                11 9 shot goal"""))
        .extracting(one -> one.kind() + " " + one.goals() + " " + one.isLongThrow(STANDARD))
        .containsExactly("CORNER 0 false", "THROW_IN 1 true");
  }

  @Test
  void aCornerThatGoesStraightInIsOneSetPiece() {
    assertThat(among("0 7 pass success corner 52 34 52 0\n0 7 shot goal corner 52 34"))
        .extracting(SetPiece::goals)
        .containsExactly(1);
  }

  @Test
  void theNearPostIsOnTheTakersSide() {
    assertThat(
            among(
                """
                0 7 pass success corner 52 34 47 6
                30 7 pass success corner 52 -34 47 6
                60 7 pass success corner 52 -34 47 1
                90 7 pass success corner 52 -34 47 -28
                120 7 pass failure corner 52 -34
                150 7 shot saved free_kick 30 0"""))
        .extracting(one -> one.target(STANDARD))
        .containsExactly(
            Target.NEAR_POST,
            Target.FAR_POST,
            Target.CENTRE,
            Target.SHORT,
            Target.UNKNOWN,
            Target.DIRECT);
  }
}
