package dev.touchline.numeric;

import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The smallest convex polygon around some points.
 *
 * @param corners anticlockwise; fewer than three when the points lie on one line
 */
public record ConvexHull(List<Point> corners) {
  private static final Comparator<Point> LEFT_TO_RIGHT =
      Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y);

  public ConvexHull {
    corners = List.copyOf(corners);
  }

  /** Andrew's monotone chain. */
  public static ConvexHull of(Collection<Point> points) {
    List<Point> sorted = new ArrayList<>(points);
    sorted.sort(LEFT_TO_RIGHT);
    if (sorted.size() < 3) {
      return new ConvexHull(sorted);
    }
    List<Point> corners = halfHull(sorted);
    Collections.reverse(sorted);
    corners.addAll(halfHull(sorted));
    return new ConvexHull(corners);
  }

  public double area() {
    double twice = 0;
    for (int corner = 2; corner < corners.size(); corner++) {
      twice += leftTurn(corners.get(0), corners.get(corner - 1), corners.get(corner));
    }
    return twice / 2;
  }

  /** Leaves out the last point, which starts the other half. */
  private static List<Point> halfHull(List<Point> sorted) {
    List<Point> chain = new ArrayList<>();
    for (Point point : sorted) {
      while (chain.size() >= 2
          && leftTurn(chain.get(chain.size() - 2), chain.get(chain.size() - 1), point) <= 0) {
        chain.remove(chain.size() - 1);
      }
      chain.add(point);
    }
    chain.remove(chain.size() - 1);
    return chain;
  }

  private static double leftTurn(Point from, Point via, Point to) {
    return (via.x() - from.x()) * (to.y() - from.y()) - (via.y() - from.y()) * (to.x() - from.x());
  }
}
