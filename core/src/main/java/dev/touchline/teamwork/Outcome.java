package dev.touchline.teamwork;

import dev.touchline.event.Action;

/** How a passage of play ended, best first. */
public enum Outcome {
  GOAL,
  /** A shot that was saved. */
  ON_TARGET,
  /** A shot that was blocked, went wide or hit the woodwork. */
  OFF_TARGET,
  /** Every other ending, winning a corner or a penalty included. */
  LOSS;

  static Outcome ofShot(Action shot) {
    return switch (shot.result()) {
      case GOAL -> GOAL;
      case SAVED -> ON_TARGET;
      default -> OFF_TARGET;
    };
  }
}
