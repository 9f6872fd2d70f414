package dev.touchline.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BootstrapTest {
  @Test
  void theIntervalOfAMeanIsAboutTwoStandardErrorsEachWay() {
    List<Integer> tosses = IntStream.range(0, 400).mapToObj(i -> i % 2).toList();

    Estimate heads = Bootstrap.STANDARD.ratio(tosses, toss -> toss, each -> 1);

    assertThat(heads.value()).isEqualTo(0.5);
    assertThat(heads.low()).isCloseTo(0.5 - 1.96 * 0.025, within(0.006));
    assertThat(heads.high()).isCloseTo(0.5 + 1.96 * 0.025, within(0.006));
    assertThat(Bootstrap.STANDARD.ratio(tosses, toss -> toss, each -> 1)).isEqualTo(heads);
  }

  @Test
  void oneUnitHasNoIntervalAndNoneHasNoValue() {
    assertThat(Bootstrap.STANDARD.ratio(List.of(3), unit -> unit, each -> 1))
        .isEqualTo(new Estimate(3, Double.NaN, Double.NaN));
    assertThat(Bootstrap.STANDARD.ratio(List.<Integer>of(), unit -> unit, each -> 1))
        .isEqualTo(Estimate.UNKNOWN);
  }
}
