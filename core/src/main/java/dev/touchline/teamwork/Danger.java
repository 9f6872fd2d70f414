package dev.touchline.teamwork;

import dev.touchline.match.Pitch;

/** How dangerous a place is, from its distance to goal alone. */
final class Danger {
  /** The scoring rate of Ligue 1's shots in 2017/18 falls off at about this pace. */
  private static final double FALL_OFF_METRES = 7.5;

  private static final double ON_THE_LINE = 0.9;
  private static final double AVERAGE_SHOT = 0.1;

  private Danger() {}

  static double metresToGoal(double x, double y) {
    double ahead = Pitch.STANDARD.length() / 2 - x;
    return Math.sqrt(ahead * ahead + y * y);
  }

  /** The rough chance that a shot from here scores; an average shot's if the place is unknown. */
  static double ofShot(double x, double y) {
    double metres = metresToGoal(x, y);
    return Double.isNaN(metres) ? AVERAGE_SHOT : ON_THE_LINE * Math.exp(-metres / FALL_OFF_METRES);
  }
}
