package dev.touchline.value;

import dev.touchline.event.Action.Restart;
import java.util.SortedMap;

/** One of the possession model's two regressions, ready for a match's thousands of states. */
final class StateRegression {
  private final double[] weights;
  private final double atPenalty;

  private StateRegression(SortedMap<ThreatTerm, Double> named, double atPenalty) {
    weights = named.values().stream().mapToDouble(Double::doubleValue).toArray();
    this.atPenalty = atPenalty;
  }

  static StateRegression threatOf(PossessionModel model) {
    return new StateRegression(model.threat(), model.penalty());
  }

  static StateRegression usualLossOf(PossessionModel model) {
    return new StateRegression(model.usualLoss(), 0);
  }

  double at(BallState ball) {
    if (ball.restart() == Restart.PENALTY) {
      return atPenalty;
    }
    double[] terms = ThreatTerm.allOf(ball);
    double score = 0;
    for (int term = 0; term < terms.length; term++) {
      score += weights[term] * terms[term];
    }
    return Math.exp(score);
  }
}
