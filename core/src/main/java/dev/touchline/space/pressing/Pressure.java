package dev.touchline.space.pressing;

/**
 * Sampled frames with an opponent on the ball, added up.
 *
 * @param pressed the frames in which that opponent was more likely than not to be reached
 * @param totalHeight of the ball in those frames, in metres from the pressing side's goal line
 */
public record Pressure(int frames, int pressed, double totalHeight) {
  static final Pressure NONE = new Pressure(0, 0, 0);

  /** NaN without frames. */
  public double pressedShare() {
    return (double) pressed / frames;
  }

  /** Metres from the side's own goal line at which it presses, on average; NaN if it never does. */
  public double height() {
    return totalHeight / pressed;
  }

  Pressure plus(Pressure other) {
    return new Pressure(
        frames + other.frames, pressed + other.pressed, totalHeight + other.totalHeight);
  }
}
