package dev.touchline.match;

import java.util.List;

/** A place or an offset, in metres. */
public record Point(double x, double y) {
  public static Point mean(List<Point> points) {
    double x = 0;
    double y = 0;
    for (Point point : points) {
      x += point.x;
      y += point.y;
    }
    return new Point(x / points.size(), y / points.size());
  }

  public double dot(Point other) {
    return x * other.x + y * other.y;
  }

  public double distanceTo(Point other) {
    double dx = x - other.x;
    double dy = y - other.y;
    return Math.sqrt(dx * dx + dy * dy);
  }
}
