package dev.touchline.space.control;

import dev.touchline.space.Zone;

/**
 * How much of a zone the opponents controlled, from 0 to 1.
 *
 * @param norm what other teams gave up there with the ball equally far up the pitch
 * @param standardError of the difference, counting each match as one observation
 * @param threat the chance that having the ball in the zone leads to a goal
 */
public record ZoneControl(
    Zone zone, double control, double norm, double standardError, double threat) {

  private static final double SMALLEST_EXCESS = 0.1;

  /** Wide enough that 25 zones seldom throw up a weak one by luck. */
  private static final double STANDARD_ERRORS = 3;

  public double excess() {
    return control - norm;
  }

  /** The excess weighted by what the space is worth. */
  public double danger() {
    return excess() * threat;
  }

  public boolean weak() {
    return excess() >= Math.max(SMALLEST_EXCESS, STANDARD_ERRORS * standardError);
  }
}
