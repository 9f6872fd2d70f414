package dev.touchline.teamwork;

import static dev.touchline.event.Action.Type.PASS;
import static dev.touchline.event.Action.Type.SHOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action.Result;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ExpectedThreatTest {
  @Test
  void threatIsTheChanceOfGettingThereAndScoring() {
    // From 0 m a pass finds 45 m one time in four, goes square once, and is lost twice.
    MatchMoves moves =
        MatchMoves.of(
            List.of(
                Moves.along(PASS, Result.SUCCESS, 1, 45),
                Moves.along(PASS, Result.SUCCESS, 1, 1),
                Moves.along(PASS, Result.FAILURE, 1, 45),
                Moves.along(PASS, Result.FAILURE, 1, Float.NaN),
                Moves.along(SHOT, Result.GOAL, 45, 52),
                Moves.along(SHOT, Result.SAVED, 45, 52)));

    ExpectedThreat threat = ExpectedThreat.fit(Collections.nCopies(10_000, moves));

    assertThat(threat.at(45, 0)).isCloseTo(0.5, within(0.001));
    assertThat(threat.at(1, 0)).isCloseTo(0.5 / 3, within(0.001));
  }

  @Test
  void withoutMatchesItStillRisesTowardsGoalAndCoversPlacesOffThePitch() {
    ExpectedThreat threat = ExpectedThreat.fit(List.of());

    assertThat(DoubleStream.of(-60, -20, 20, 40, 60).map(x -> threat.at(x, 0)).toArray())
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(threat.at(45, 40)).isEqualTo(threat.at(45, -33));
  }
}
