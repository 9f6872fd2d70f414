package dev.touchline.pitch;

import dev.touchline.match.Pitch;

/** A third of the pitch's width, as the attacking side sees it. */
public enum Channel {
  LEFT,
  CENTRE,
  RIGHT;

  /** A place on a line, or an unknown one, is in the centre. */
  public static Channel of(double y, Pitch pitch) {
    double line = pitch.width() / 6;
    if (y > line) {
      return LEFT;
    }
    return y < -line ? RIGHT : CENTRE;
  }
}
