package dev.touchline.space.chance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoutesTest {
  private static Action pass(float fromX, float toY, Result result, Restart restart) {
    return new Action(
        1,
        0,
        Side.HOME,
        null,
        Action.Type.PASS,
        result,
        restart,
        fromX,
        0,
        30,
        toY,
        null,
        Float.NaN,
        Qualifiers.NONE);
  }

  @Test
  void entriesAreCompletedOpenPlayPassesCountedByWhereTheyArrive() {
    List<Action> passes =
        List.of(
            pass(0, 25, Result.SUCCESS, Restart.NONE),
            pass(0, 12, Result.SUCCESS, Restart.NONE),
            pass(0, -11, Result.SUCCESS, Restart.NONE),
            pass(0, -25, Result.FAILURE, Restart.NONE),
            pass(0, -25, Result.SUCCESS, Restart.FREE_KICK),
            pass(20, -25, Result.SUCCESS, Restart.NONE));

    assertThat(Routes.of(passes, List.of(), Pitch.STANDARD))
        .isEqualTo(new Routes(5, 2, 1, 0, List.of()));
  }
}
