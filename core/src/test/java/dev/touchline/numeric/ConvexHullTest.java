package dev.touchline.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConvexHullTest {
  @Test
  void dropsPointsInsideAndAlongTheEdges() {
    List<Point> corners =
        List.of(new Point(0, 0), new Point(4, 0), new Point(4, 3), new Point(0, 3));
    ConvexHull hull =
        ConvexHull.of(
            List.of(
                corners.get(2),
                new Point(1, 1),
                corners.get(0),
                new Point(2, 0),
                corners.get(3),
                corners.get(0),
                corners.get(1)));

    assertThat(hull.corners()).isEqualTo(corners);
    assertThat(hull.area()).isEqualTo(12);
  }

  @Test
  void pointsOnOneLineEncloseNothing() {
    assertThat(ConvexHull.of(List.of(new Point(0, 0), new Point(1, 1), new Point(2, 2))).area())
        .isZero();
  }
}
