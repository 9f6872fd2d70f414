package dev.touchline.drawing;

import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds room for labels near their marks, clear of the marks and of one another. */
final class LabelPlacer {
  /** Pixels added to the distance from the mark each time that no side of it has room. */
  private static final double STEP = 5;

  private static final int STEPS = 24;

  /** Below first, where a reader looks for a name; then above, beside and at the corners. */
  private static final List<Point> DIRECTIONS =
      List.of(
          new Point(0, 1),
          new Point(0, -1),
          new Point(0.4, 1),
          new Point(-0.4, 1),
          new Point(1, 0),
          new Point(-1, 0),
          new Point(0.4, -1),
          new Point(-0.4, -1),
          new Point(0.8, 1),
          new Point(-0.8, 1),
          new Point(0.8, -1),
          new Point(-0.8, -1));

  private final Box bounds;
  private final List<Box> taken = new ArrayList<>();

  LabelPlacer(Box bounds) {
    this.bounds = bounds;
  }

  void keepClear(Box box) {
    taken.add(box);
  }

  /** Claims the nearest free place outside a mark's radius; empty when there is none in reach. */
  Optional<Box> place(Point mark, double radius, double width, double height) {
    for (int step = 0; step < STEPS; step++) {
      double gap = radius + 1 + step * STEP;
      for (Point direction : DIRECTIONS) {
        Point centre =
            new Point(
                mark.x() + direction.x() * (gap + width / 2),
                mark.y() + direction.y() * (gap + height / 2));
        Box candidate = Box.around(centre, width, height);
        if (bounds.contains(candidate) && taken.stream().noneMatch(candidate::overlaps)) {
          taken.add(candidate);
          return Optional.of(candidate);
        }
      }
    }
    return Optional.empty();
  }
}
