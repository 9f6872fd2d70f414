package dev.touchline.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RegressionTest {
  private static final double FLAT = 1e-9;

  @Test
  void logisticRegressionOnTwoGroupsGivesTheirLogOdds() {
    List<Row> rows =
        List.of(
            Row.of(1, 1, 0).weighted(10),
            Row.of(0, 1, 0).weighted(30),
            Row.of(1, 1, 1).weighted(30),
            Row.of(0, 1, 1).weighted(10));

    double[] fit = Regression.around(Family.LOGISTIC, new double[2], FLAT).fit(rows);

    assertThat(fit).containsExactly(new double[] {Math.log(1 / 3.0), Math.log(9)}, within(1e-6));
  }

  @Test
  void poissonRegressionGivesRatesPerExposureFromAnyStart() {
    double[] one = {1};
    List<Row> rows =
        List.of(
            Row.sparse(900, new int[] {0}, one).offsetBy(Math.log(2)),
            Row.sparse(3, new int[] {1}, one).offsetBy(Math.log(6)));
    Regression regression = Regression.around(Family.POISSON, new double[2], FLAT);
    double[] rates = {Math.log(450), Math.log(0.5)};

    assertThat(regression.fit(rows)).containsExactly(rates, within(1e-6));
    assertThat(regression.fit(rows, new double[] {-20, 20})).containsExactly(rates, within(1e-6));
  }

  @Test
  void thePriorBalancesSeparatedData() {
    double slope =
        Regression.around(Family.LOGISTIC, new double[] {0.5}, 2)
            .fit(List.of(Row.of(1, 1), Row.of(0, -1)))[0];

    assertThat(2 * (1 - Family.LOGISTIC.mean(slope))).isCloseTo(2 * (slope - 0.5), within(1e-6));
  }

  @Test
  void aCoefficientHeldAtZeroLeavesTheFitWithoutItsFeature() {
    Random random = new Random(1);
    List<Row> full = new ArrayList<>();
    List<Row> reduced = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      double helps = random.nextGaussian();
      double harms = helps / 2 + random.nextGaussian();
      double won = random.nextDouble() < Family.LOGISTIC.mean(2 * helps - harms) ? 1 : 0;
      full.add(Row.of(won, 1, helps, harms));
      reduced.add(Row.of(won, 1, helps));
    }

    double[] held =
        Regression.around(Family.LOGISTIC, new double[3], FLAT).nonNegativeFrom(1).fit(full);

    double[] plain = Regression.around(Family.LOGISTIC, new double[2], FLAT).fit(reduced);
    assertThat(held).containsExactly(new double[] {plain[0], plain[1], 0}, within(1e-5));
  }
}
