package dev.touchline.drawing;

import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;

/** An upright rectangle, in pixels. */
record Box(double left, double top, double width, double height) {
  static Box around(Point centre, double width, double height) {
    return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }

  static Box between(Point corner, Point opposite) {
    return new Box(
        Math.min(corner.x(), opposite.x()),
        Math.min(corner.y(), opposite.y()),
        Math.abs(corner.x() - opposite.x()),
        Math.abs(corner.y() - opposite.y()));
  }

  double right() {
    return left + width;
  }

  double bottom() {
    return top + height;
  }

  Point centre() {
    return new Point(left + width / 2, top + height / 2);
  }

  /** The point of this box that is closest to another point. */
  Point nearest(Point point) {
    return new Point(
        Clamp.between(left, point.x(), right()), Clamp.between(top, point.y(), bottom()));
  }

  boolean overlaps(Box other) {
    return left < other.right()
        && other.left < right()
        && top < other.bottom()
        && other.top < bottom();
  }

  boolean contains(Box other) {
    return left <= other.left
        && top <= other.top
        && other.right() <= right()
        && other.bottom() <= bottom();
  }
}
