package dev.touchline.teamwork;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;

/** A 16 by 12 grid folded along the pitch's long axis, so that each zone gets both wings' data. */
final class Zones {
  private static final int ALONG = 16;
  private static final int ACROSS = 6;
  private static final double LENGTH = Pitch.STANDARD.length() / ALONG;
  private static final double WIDTH = Pitch.STANDARD.width() / 2 / ACROSS;

  static final int COUNT = ALONG * ACROSS;

  private Zones() {}

  /** Places off the pitch belong to the nearest zone. */
  static int of(double x, double y) {
    int along = Clamp.between(0, (int) (x / LENGTH + ALONG / 2.0), ALONG - 1);
    return along * ACROSS + Math.min(ACROSS - 1, (int) (Math.abs(y) / WIDTH));
  }

  /** The middle of the zone's part on the left. */
  static Point centre(int zone) {
    int along = zone / ACROSS;
    return new Point((along + 0.5 - ALONG / 2.0) * LENGTH, (zone % ACROSS + 0.5) * WIDTH);
  }
}
