package dev.touchline.space;

import dev.touchline.match.Point;
import dev.touchline.numeric.Family;

/** When a player could be at a place: keeping course while reacting, then running flat out. */
public final class Arrival {
  /** Seconds. */
  private static final double REACTION = 0.7;

  /** Metres a second. */
  private static final double TOP_SPEED = 5;

  /** The standard deviation of a time of arrival, in seconds. */
  private static final double SIGMA = 0.45;

  private static final double STEEPNESS = Math.PI / Math.sqrt(3) / SIGMA;

  private Arrival() {}

  /** Where a player is after reacting. */
  public static Point afterReacting(Mover mover) {
    return new Point(
        mover.place().x() + REACTION * mover.velocity().x(),
        mover.place().y() + REACTION * mover.velocity().y());
  }

  /** The expected seconds from now, given the place after reacting. */
  public static double seconds(Point afterReacting, Point target) {
    return REACTION + afterReacting.distanceTo(target) / TOP_SPEED;
  }

  /** The chance of being there, so many seconds after the expected time (Spearman 2018). */
  public static double probability(double secondsAfterExpected) {
    return Family.LOGISTIC.mean(STEEPNESS * secondsAfterExpected);
  }
}
