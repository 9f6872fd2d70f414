package dev.touchline.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AssignmentTest {
  private final Assignment solver = new Assignment(7);

  @Test
  void equalsEnumerationOnSquareAndWideProblemsFullOfTies() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      int columns = 1 + random.nextInt(7);
      int rows = 1 + random.nextInt(columns);
      double[] cost = random.ints((long) rows * columns, -6, 7).asDoubleStream().toArray();

      assertThat(solver.solve(cost, rows, columns)).isEqualTo(enumerate(cost, columns, 0, 0));
      assertThat(IntStream.range(0, rows).map(solver::columnOf)).doesNotHaveDuplicates();
    }
  }

  @Test
  void avoidsForbiddenPairsAndSaysWhenItCannot() {
    double never = Double.POSITIVE_INFINITY;

    assertThat(solver.solve(new double[] {1, 9, 2, never}, 2, 2)).isEqualTo(11);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(new double[] {1, never, 2, never}, 2, 2));
  }

  private static double enumerate(double[] cost, int columns, int row, int taken) {
    if (row * columns == cost.length) {
      return 0;
    }
    return IntStream.range(0, columns)
        .filter(column -> (taken & (1 << column)) == 0)
        .mapToDouble(
            column ->
                cost[row * columns + column]
                    + enumerate(cost, columns, row + 1, taken | (1 << column)))
        .min()
        .orElseThrow();
  }
}
