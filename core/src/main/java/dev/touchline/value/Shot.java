package dev.touchline.value;

import dev.touchline.event.Action;

/**
 * A shot and how good a chance it was.
 *
 * @param xg expected goals, from 0 to 1
 */
public record Shot(Action action, double xg) {
  public boolean scored() {
    return action.result() == Action.Result.GOAL;
  }

  /** How surprising its result was. */
  public double logLoss() {
    return -Math.log(scored() ? xg : 1 - xg);
  }

  public boolean isPenalty() {
    return action.restart() == Action.Restart.PENALTY;
  }
}
