package dev.touchline.teamwork;

import dev.touchline.history.Tally;

/** What each ending of a passage is worth: the paper's α. */
public record OutcomeWeights(double goal, double onTarget, double offTarget, double loss) {
  /** For too few matches to learn from, and the centre of the prior when there are enough. */
  public static final OutcomeWeights DEFAULT = new OutcomeWeights(1, 0.06, 0.02, 0.005);

  /** The paper's equation 1. */
  public double valueOf(Tally tally) {
    return goal * tally.goal()
        + onTarget * tally.onTarget()
        + offTarget * tally.offTarget()
        + loss * tally.loss();
  }

  double[] toArray() {
    return new double[] {goal, onTarget, offTarget, loss};
  }
}
