package dev.touchline.simulation;

/** Something on the pitch, in pitch coordinates, now and one tick ago. */
class Body {
  static final int TICKS_PER_SECOND = 10;
  static final double TICK = 1.0 / TICKS_PER_SECOND;

  double x;
  double y;
  double lastX;
  double lastY;

  static Body at(double x, double y) {
    Body spot = new Body();
    spot.place(x, y);
    return spot;
  }

  final void place(double newX, double newY) {
    x = newX;
    y = newY;
    moveBy(0, 0);
  }

  final void moveBy(double dx, double dy) {
    lastX = x;
    lastY = y;
    x += dx;
    y += dy;
  }

  final double distanceTo(Body other) {
    return length(x - other.x, y - other.y);
  }

  static double length(double dx, double dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }
}
