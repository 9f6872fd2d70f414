package dev.touchline.pitch;

import dev.touchline.match.Pitch;

/** The box that a side attacks, and the goal in it. Lengths are metres, from the laws. */
public final class PenaltyArea {
  public static final double DEPTH = 16.5;
  public static final double HALF_WIDTH = 20.16;
  public static final double GOAL_AREA_DEPTH = 5.5;
  public static final double GOAL_AREA_HALF_WIDTH = 9.16;
  public static final double GOAL_HALF_WIDTH = 3.66;

  /** The lines are part of the box, and places are stored as floats. */
  private static final double LINE = 0.001;

  private PenaltyArea() {}

  /** False for an unknown place. */
  public static boolean contains(double x, double y, Pitch pitch) {
    return x >= pitch.length() / 2 - DEPTH - LINE && Math.abs(y) <= HALF_WIDTH + LINE;
  }
}
