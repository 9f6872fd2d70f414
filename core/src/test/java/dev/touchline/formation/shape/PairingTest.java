package dev.touchline.formation.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.numeric.Assignment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;

class PairingTest {
  private final List<Shape> shapes = RandomShapes.fullSides(300, 1);

  @Test
  void isAMetric() {
    for (int index = 2; index < shapes.size(); index++) {
      Shape first = shapes.get(index - 2);
      Shape second = shapes.get(index - 1);
      Shape third = shapes.get(index);

      assertThat(distance(first, first)).isCloseTo(0, within(1e-6));
      assertThat(distance(first, second))
          .isPositive()
          .isCloseTo(distance(second, first), within(1e-9));
      assertThat(distance(first, third))
          .isLessThanOrEqualTo(distance(first, second) + distance(second, third));
    }
  }

  @Test
  void ignoresScaleAndTheOrderOfPlayers() {
    Random random = new Random(2);
    for (Shape shape : shapes) {
      List<Spot> spots = new ArrayList<>(shape.spots());
      Collections.shuffle(spots, random);
      Shape disguised = new Shape(spots).scaled(random.nextDouble(0.3, 3));

      assertThat(distance(disguised, shapes.get(0)))
          .isCloseTo(distance(shape, shapes.get(0)), within(1e-6));
    }
  }

  @Test
  void closedFormIsTheMinimumOfTheFormulaAsPrinted() {
    for (int index = 0; index < 10; index++) {
      Shape from = shapes.get(index);
      Shape to = shapes.get(index + 1);
      Pairing pairing = new Pairing(from, to);
      double scale = pairing.bestScale();
      double least = to.size() - scale * scale * from.size();

      assertThat(asPrinted(from.scaled(scale), to)).isCloseTo(least, within(1e-6));
      assertThat(asPrinted(from.scaled(scale * 0.99), to)).isGreaterThan(least);
      assertThat(asPrinted(from.scaled(scale * 1.01), to)).isGreaterThan(least);
      assertThat(asPrinted(unit(from), unit(to)))
          .isCloseTo(pairing.squaredDistance(), within(1e-9));
    }
  }

  @Test
  void anEllipseNeedsOneAndAHalfSigmasToCoverTwoThirds() {
    Covariance.Ellipse ellipse = new Covariance(5, 4, 5).covering(0.68);

    assertThat(ellipse.majorRadius()).isCloseTo(3 * 1.510, within(0.01));
    assertThat(ellipse.minorRadius()).isCloseTo(1.510, within(0.01));
    assertThat(ellipse.angle()).isCloseTo(Math.PI / 4, within(1e-9));
  }

  private static double distance(Shape from, Shape to) {
    return new Pairing(from, to).distance();
  }

  private static Shape unit(Shape shape) {
    return shape.scaled(1 / Math.sqrt(shape.size()));
  }

  private static double asPrinted(Shape from, Shape to) {
    int players = from.players();
    double[] cost = new double[players * players];
    for (int cell = 0; cell < cost.length; cell++) {
      Spot one = from.spot(cell / players);
      Spot other = to.spot(cell % players);
      RealMatrix root = root(matrix(other.spread()));
      RealMatrix cross = root(root.multiply(matrix(one.spread())).multiply(root));
      double apart = one.mean().distanceTo(other.mean());
      cost[cell] =
          apart * apart + one.spread().trace() + other.spread().trace() - 2 * cross.getTrace();
    }
    return new Assignment(players).solve(cost, players, players);
  }

  private static RealMatrix root(RealMatrix matrix) {
    return new EigenDecompositionSymmetric(matrix.add(matrix.transpose()).scalarMultiply(0.5))
        .getSquareRoot();
  }

  private static RealMatrix matrix(Covariance spread) {
    return MatrixUtils.createRealMatrix(
        new double[][] {{spread.xx(), spread.xy()}, {spread.xy(), spread.yy()}});
  }
}
