package dev.touchline.formation.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.distribution.multivariate.MultivariateNormalDistribution;
import org.junit.jupiter.api.Test;

class LikelihoodTest {
  private static final Shape OBSERVED =
      new Shape(
          List.of(
              new Spot(-12, 7, new Covariance(9, 5, 6)),
              new Spot(15, 4, new Covariance(12, -4, 5)),
              new Spot(-3, -11, new Covariance(4, 3, 10))));
  private static final Shape TEMPLATE =
      new Shape(
          List.of(
              new Spot(10, 6, new Covariance(5, -2, 3)),
              new Spot(1, -8, new Covariance(3, 1, 4)),
              new Spot(-11, 2, new Covariance(6, 2, 2))));
  private static final int[][] PAIRINGS = {
    {0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}
  };

  @Test
  void isTheGreatestSumOfNormalLogDensitiesOverEveryPairingAndScale() {
    double greatest = Double.NEGATIVE_INFINITY;
    for (int[] pairing : PAIRINGS) {
      for (int step = 200; step <= 1250; step++) {
        greatest = Math.max(greatest, logDensity(TEMPLATE.reordered(pairing), step / 500.0));
      }
    }

    assertThat(new Likelihood(OBSERVED, TEMPLATE).maximum()).isCloseTo(greatest, within(1e-3));
  }

  private static double logDensity(Shape roles, double scale) {
    return IntStream.range(0, roles.players())
        .mapToDouble(player -> logDensity(OBSERVED.spot(player), roles.spot(player), scale))
        .sum();
  }

  private static double logDensity(Spot player, Spot role, double scale) {
    Covariance sum = player.spread().plus(role.spread().times(scale * scale));
    return Math.log(
        new MultivariateNormalDistribution(
                new double[] {scale * role.x(), scale * role.y()},
                new double[][] {{sum.xx(), sum.xy()}, {sum.xy(), sum.yy()}})
            .density(new double[] {player.x(), player.y()}));
  }
}
