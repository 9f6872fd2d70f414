package dev.touchline.drawing;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import org.jspecify.annotations.Nullable;

/**
 * A player on a pitch.
 *
 * @param at metres
 * @param shirt written inside the disc; may be empty
 * @param name written beside it; may be empty
 * @param size 1 is the usual size; the area grows in step with it
 * @param player whose page the disc and the name lead to
 */
public record PlayerDot(
    Point at, String shirt, String name, double size, @Nullable PlayerId player) {
  public PlayerDot(Point at, String shirt, String name, double size) {
    this(at, shirt, name, size, null);
  }

  public PlayerDot(Point at, String shirt, String name) {
    this(at, shirt, name, 1);
  }

  public static PlayerDot plain(Point at) {
    return new PlayerDot(at, "", "");
  }

  public PlayerDot sized(double newSize) {
    return new PlayerDot(at, shirt, name, newSize, player);
  }
}
