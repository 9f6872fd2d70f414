package dev.touchline.space;

import dev.touchline.match.Point;
import dev.touchline.numeric.Family;

/** When a player could be at a place: he keeps his course while he reacts, then runs flat out. */
public final class Arrival {
  /** Seconds. */
  private static final double REACTION = 0.7;

  /** Metres a second. */
  private static final double TOP_SPEED = 5;

  /** The standard deviation of a time of arrival, in seconds. */
  private static final double SIGMA = 0.45;

  private static final double STEEPNESS = Math.PI / Math.sqrt(3) / SIGMA;

  private Arrival() {}

  /** Where he is by the time he has reacted. */
  public static Point afterReacting(Mover mover) {
    return new Point(
        mover.place().x() + REACTION * mover.velocity().x(),
        mover.place().y() + REACTION * mover.velocity().y());
  }

  /** The expected seconds from now, given where he is after reacting. */
  public static double seconds(Point afterReacting, Point target) {
    return REACTION + afterReacting.distanceTo(target) / TOP_SPEED;
  }

  /** The chance that he is there, so many seconds after he is expected (Spearman 2018). */
  public static double probability(double secondsAfterExpected) {
    return Family.LOGISTIC.mean(STEEPNESS * secondsAfterExpected);
  }
}
