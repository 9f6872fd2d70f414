package dev.touchline.numeric;

/** Keeps a number within a range, both ends included. */
public final class Clamp {
  private Clamp() {}

  /** NaN stays NaN. */
  public static double between(double low, double value, double high) {
    return Math.max(low, Math.min(high, value));
  }

  public static int between(int low, int value, int high) {
    return Math.max(low, Math.min(high, value));
  }
}
