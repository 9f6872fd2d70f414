package dev.touchline.pitch;

import dev.touchline.match.Pitch;

/** A third of the pitch's length, from a side's own goal. */
public enum Third {
  DEFENSIVE,
  MIDDLE,
  FINAL;

  /** A place on a line, or an unknown one, is in the middle. */
  public static Third of(double x, Pitch pitch) {
    double line = pitch.length() / 6;
    if (x > line) {
      return FINAL;
    }
    return x < -line ? DEFENSIVE : MIDDLE;
  }

  /** Whether a ball played from one x to another comes into this third; false if one is unknown. */
  public boolean isEntered(double fromX, double toX, Pitch pitch) {
    return !Double.isNaN(fromX + toX) && of(fromX, pitch) != this && of(toX, pitch) == this;
  }
}
