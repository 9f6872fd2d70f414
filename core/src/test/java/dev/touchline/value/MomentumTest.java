package dev.touchline.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.Period;
import dev.touchline.match.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class MomentumTest {
  private static ActionValue gain(int period, double seconds, Side side) {
    Action pass =
        new Action(
            period,
            seconds,
            side,
            null,
            Action.Type.PASS,
            Action.Result.SUCCESS,
            Action.Restart.NONE,
            0,
            0,
            30,
            0,
            null,
            Float.NaN,
            Qualifiers.NONE);
    return new ActionValue(pass, 0.1, 0.1);
  }

  @Test
  void threatIsSpreadAroundItsMinuteAndStaysInItsPeriod() {
    List<Momentum> minutes =
        Momentum.through(
            List.of(new Period(1, 2700), new Period(2, 2700)),
            List.of(gain(1, 1230, Side.HOME), gain(2, 5, Side.AWAY)));
    List<Momentum> firstHalf = minutes.subList(0, 45);

    assertThat(firstHalf.stream().mapToDouble(Momentum::homeLead).sum()).isBetween(0.0999, 0.1001);
    assertThat(
            Collections.max(firstHalf, Comparator.comparingDouble(Momentum::homeLead))
                .minute()
                .start())
        .isEqualTo(1200);
    assertThat(minutes.get(44).homeLead()).isBetween(0.0, 1e-9);
    assertThat(minutes.get(45).homeLead()).isNegative();
  }
}
