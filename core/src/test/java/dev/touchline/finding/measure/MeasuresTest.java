package dev.touchline.finding.measure;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.finding.BareSheet;
import dev.touchline.match.Side;
import dev.touchline.possession.Script;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  /** The home side wins the ball in its own half, breaks down its right, and wins a corner. */
  private static final List<Action> PLAY =
      Script.of(
          """
          0 101 pass success kick_off 0 0 -5 0
          3 102 pass failure none -5 0 30 0
          8 4 pass success none -30 0 5 -20
          12 7 pass success none 5 -20 25 -25
          15 7 pass success none 25 -25 45 0
          17 9 shot saved none 45 0
          40 7 pass success corner 52 -34 48 -6
          42 5 shot off_target none 48 -6
          60 111 pass success goal_kick -47 0 -40 10
          63 103 pass failure none -40 10 -30 10
          65 8 pass failure none 30 -10 33 0""");

  private static Map<String, Double> values(Side side) {
    return Measures.amounts(SideEvents.of(BareSheet.of(1, 0, 1, 2), side, PLAY, shot -> 0.25))
        .stream()
        .collect(
            Collectors.toMap(
                Amount::measure,
                one -> Measures.named(one.measure()).unit().value(one.amount(), one.exposure())));
  }

  @Test
  void eachIsWhatCountingByHandGives() {
    assertThat(values(Side.HOME))
        .contains(
            entry("pass_completion", 75.0),
            entry("long_balls", 25.0),
            entry("final_third_entries", 1.0),
            entry("box_entries", 1.0),
            entry("attacks_right", 50.0),
            entry("attacks_centre", 50.0),
            entry("counter_attacks", 1.0),
            entry("xg", 0.5),
            entry("set_piece_xg", 0.25),
            entry("near_post_corners", 100.0),
            entry("corner_first_contacts", 100.0));
  }

  @Test
  void whatOneSideDoesTheOtherAllowsOnItsOwnFlank() {
    assertThat(values(Side.AWAY))
        .contains(
            entry("xg_against", 0.5),
            entry("attacked_left", 50.0),
            entry("attacked_right", 0.0),
            entry("counter_attacks_against", 1.0),
            entry("long_goal_kicks", 0.0));
  }

  @Test
  void whatTheFeedDoesNotRecordIsAbsentAndNotZero() {
    assertThat(values(Side.HOME))
        .doesNotContainKeys(
            "crosses",
            "through_balls",
            "ppda",
            "take_ons",
            "aerial_duels",
            "headed_shots",
            "high_pressures",
            "line_height");
  }

  @Test
  void everyVerdictHasAThemeAndNoFiguresOfItsOwn() {
    for (Measure measure : Measures.ALL) {
      Stream.of(measure.above(), measure.below())
          .filter(Objects::nonNull)
          .forEach(
              verdict -> {
                assertThat(measure.theme()).as(measure.name()).isNotNull();
                assertThat(measure.label() + verdict.claim() + verdict.advice())
                    .doesNotContainPattern("\\d");
              });
    }
  }
}
