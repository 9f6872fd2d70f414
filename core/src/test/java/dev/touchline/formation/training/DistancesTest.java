package dev.touchline.formation.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.RandomShapes;
import dev.touchline.formation.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DistancesTest {
  @Test
  void theVectorKernelEqualsTheGeneralSolver() {
    List<Shape> shapes = new ArrayList<>(RandomShapes.fullSides(70, 3));
    shapes.add(shapes.get(0).scaled(2));
    shapes.add(
        new Shape(
            shapes.get(1).spots().stream().map(at -> at.withSpread(Covariance.ZERO)).toList()));
    Distances kernel = Distances.to(shapes);
    Distances general = Distances.oneByOne(shapes);

    assertThat(kernel.getClass().getSimpleName()).isEqualTo("VectorDistances");
    for (int row = 0; row < shapes.size(); row++) {
      assertThat(kernel.squaredFrom(shapes.get(row), row + 1))
          .containsExactly(general.squaredFrom(shapes.get(row), row + 1), within(4e-6f));
    }
  }
}
