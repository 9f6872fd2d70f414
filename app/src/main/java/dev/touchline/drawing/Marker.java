package dev.touchline.drawing;

import dev.touchline.match.Point;

/**
 * A player on a pitch.
 *
 * @param at metres
 * @param shirt written inside the disc; may be empty
 * @param name written beside it; may be empty
 * @param size 1 is the usual size; the area grows in step with it
 */
public record Marker(Point at, String shirt, String name, double size) {
  public Marker(Point at, String shirt, String name) {
    this(at, shirt, name, 1);
  }

  public static Marker plain(Point at) {
    return new Marker(at, "", "");
  }

  public Marker sized(double newSize) {
    return new Marker(at, shirt, name, newSize);
  }
}
