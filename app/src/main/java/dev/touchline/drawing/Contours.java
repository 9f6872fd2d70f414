package dev.touchline.drawing;

import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Outlines of the parts of a surface that reach a level, by marching squares. */
final class Contours {
  private record Node(int column, int row) {}

  /** Where an outline passes between two neighbouring nodes. */
  private record Crossing(Node inside, Node outside) {}

  private final Surface surface;
  private final double level;
  private final Map<Crossing, Crossing> next = new LinkedHashMap<>();

  private Contours(Surface surface, double level) {
    this.surface = surface;
    this.level = level;
  }

  /** Closed loops in metres. A loop inside another is a hole. */
  static List<List<Point>> around(Surface surface, double level) {
    Contours contours = new Contours(surface, level);
    // The second ring beyond the grid is outside every level, which closes loops along the lines.
    for (int column = -2; column <= surface.columns(); column++) {
      for (int row = -2; row <= surface.rows(); row++) {
        contours.crossSquare(column, row);
      }
    }
    return contours.loops();
  }

  /** Walks round a square, joining each way into the region to the way out that follows it. */
  private void crossSquare(int column, int row) {
    List<Node> corners =
        List.of(
            new Node(column, row),
            new Node(column + 1, row),
            new Node(column + 1, row + 1),
            new Node(column, row + 1));
    for (int corner = 0; corner < 4; corner++) {
      Node before = corners.get((corner + 3) % 4);
      if (inside(corners.get(corner)) && !inside(before)) {
        int last = corner;
        while (inside(corners.get((last + 1) % 4))) {
          last = (last + 1) % 4;
        }
        next.put(
            new Crossing(corners.get(corner), before),
            new Crossing(corners.get(last), corners.get((last + 1) % 4)));
      }
    }
  }

  private List<List<Point>> loops() {
    List<List<Point>> loops = new ArrayList<>();
    while (!next.isEmpty()) {
      List<Point> loop = new ArrayList<>();
      Crossing crossing = next.keySet().iterator().next();
      while ((crossing = next.remove(crossing)) != null) {
        loop.add(placeOf(crossing));
      }
      loops.add(loop);
    }
    return loops;
  }

  private Point placeOf(Crossing crossing) {
    Point from = surface.place(crossing.inside.column, crossing.inside.row);
    Point to = surface.place(crossing.outside.column, crossing.outside.row);
    double high = valueAt(crossing.inside);
    double low = valueAt(crossing.outside);
    double share = Double.isNaN(low) ? 0.5 : (high - level) / (high - low);
    return new Point(
        from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
  }

  private boolean inside(Node node) {
    return valueAt(node) >= level;
  }

  private double valueAt(Node node) {
    return surface.value(node.column, node.row);
  }
}
