package dev.touchline.tracking;

/** The way a team attacks along the pitch's x axis. */
public enum Direction {
  RIGHTWARDS,
  LEFTWARDS;

  public static Direction rightwardsIf(boolean rightwards) {
    return rightwards ? RIGHTWARDS : LEFTWARDS;
  }

  public Direction reversed() {
    return this == RIGHTWARDS ? LEFTWARDS : RIGHTWARDS;
  }

  /** Multiply both x and y by this to have the team attack +x: changing ends is a half turn. */
  public int sign() {
    return this == RIGHTWARDS ? 1 : -1;
  }
}
