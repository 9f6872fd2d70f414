package dev.touchline.drawing;

import dev.touchline.match.Point;
import java.util.List;

/** Arrows as single filled outlines, so that a see-through one has no darker joint. */
final class Arrow {
  private Arrow() {}

  /** The point some pixels from {@code from}, on the way to {@code to}. */
  static Point along(Point from, Point to, double distance) {
    return beside(from, to, distance, 0);
  }

  static Element between(Point from, Point to, double thickness) {
    double length = from.distanceTo(to);
    double head = Math.min(length, 4 + 2.4 * thickness);
    double neck = length - head;
    return Element.polygon(
        List.of(
            beside(from, to, 0, thickness / 2),
            beside(from, to, neck, thickness / 2),
            beside(from, to, neck, 0.42 * head),
            to,
            beside(from, to, neck, -0.42 * head),
            beside(from, to, neck, -thickness / 2),
            beside(from, to, 0, -thickness / 2)));
  }

  private static Point beside(Point from, Point to, double ahead, double across) {
    double angle = Math.atan2(to.y() - from.y(), to.x() - from.x());
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    return new Point(from.x() + ahead * cos - across * sin, from.y() + ahead * sin + across * cos);
  }
}
