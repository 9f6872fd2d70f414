package dev.touchline.simulation;

import dev.touchline.match.Point;
import java.util.List;
import java.util.SplittableRandom;

/** Where a simulated team sends its corners. */
public enum Corners {
  /** To whoever is free, like any other pass. */
  UNPLANNED,
  /** Evenly to the four places. */
  VARIED,
  SHORT,
  NEAR_POST,
  CENTRE,
  FAR_POST;

  /** How often a team keeps to its routine. */
  private static final double HABIT = 0.9;

  /** The place of one corner. */
  Corners draw(SplittableRandom random) {
    boolean usual = this != VARIED && random.nextDouble() < HABIT;
    return usual ? this : List.of(SHORT, NEAR_POST, CENTRE, FAR_POST).get(random.nextInt(4));
  }

  /** In metres, for a corner from the left of a team that attacks +x. */
  Point place() {
    return switch (this) {
      case SHORT -> new Point(44, 28);
      case NEAR_POST -> new Point(45, 7);
      case FAR_POST -> new Point(45, -7);
      case CENTRE, VARIED, UNPLANNED -> new Point(43, 0);
    };
  }
}
