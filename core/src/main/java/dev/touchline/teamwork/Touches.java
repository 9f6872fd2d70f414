package dev.touchline.teamwork;

import dev.touchline.match.Point;

/** Where a player had the ball in open play, as sums in metres. Width is the size of y. */
public record Touches(int count, double sumX, double sumY, double sumWidth) {
  public static final Touches NONE = new Touches(0, 0, 0, 0);

  static Touches at(double x, double y) {
    return new Touches(1, x, y, Math.abs(y));
  }

  public Touches plus(Touches other) {
    return new Touches(
        count + other.count, sumX + other.sumX, sumY + other.sumY, sumWidth + other.sumWidth);
  }

  /** The mean place, which is NaN without a touch. */
  public Point centre() {
    return new Point(sumX / count, sumY / count);
  }

  /** The mean distance from the pitch's long axis; large for a winger even if he swaps sides. */
  public double width() {
    return sumWidth / count;
  }
}
