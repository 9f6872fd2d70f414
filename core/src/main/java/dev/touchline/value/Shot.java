package dev.touchline.value;

import dev.touchline.event.Action;
import java.util.Iterator;
import java.util.List;

/**
 * A shot and how good a chance it was.
 *
 * @param xg expected goals, from 0 to 1
 */
public record Shot(Action action, double xg) {
  /** The expected goals of each of a match's actions, which are 0 unless it is one of its shots. */
  static double[] byAction(List<Action> actions, List<Shot> shots) {
    Iterator<Shot> next = shots.iterator();
    double[] xg = new double[actions.size()];
    for (int index = 0; index < xg.length; index++) {
      xg[index] = actions.get(index).type() == Action.Type.SHOT ? next.next().xg : 0;
    }
    return xg;
  }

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
