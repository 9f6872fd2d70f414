package dev.touchline.possession;

import dev.touchline.event.Action;
import dev.touchline.history.Tally;

/** How a passage of play ended, best first. */
public enum Outcome {
  GOAL,
  /** A shot that was saved. */
  ON_TARGET,
  /** A shot that was blocked, went wide or hit the woodwork. */
  OFF_TARGET,
  /** Every other ending, winning a corner or a penalty included. */
  LOSS;

  /** One passage that ended so. */
  public Tally once() {
    return switch (this) {
      case GOAL -> new Tally(1, 0, 0, 0);
      case ON_TARGET -> new Tally(0, 1, 0, 0);
      case OFF_TARGET -> new Tally(0, 0, 1, 0);
      case LOSS -> new Tally(0, 0, 0, 1);
    };
  }

  public static Outcome ofShot(Action shot) {
    return switch (shot.result()) {
      case GOAL -> GOAL;
      case SAVED -> ON_TARGET;
      default -> OFF_TARGET;
    };
  }
}
