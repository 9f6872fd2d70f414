package dev.touchline.formation.shape;

import dev.touchline.numeric.Assignment;

/**
 * The Wasserstein distance between two shapes at the best pairing of their players (Shaw and
 * Glickman, section 2.2).
 *
 * <p>With S a shape's size and G the greatest sum of paired gains, W²(kA, B) = k²·S_A − 2k·G + S_B.
 * The best pairing is thus the same at every scale k, and one assignment settles both.
 */
public final class Pairing {
  private final Shape from;
  private final Shape to;
  private final Assignment assignment;
  private final double gain;

  /** Pairs two shapes with equally many players. */
  public Pairing(Shape from, Shape to) {
    int players = from.players();
    double[] cost = new double[players * players];
    for (int row = 0; row < players; row++) {
      for (int column = 0; column < players; column++) {
        cost[row * players + column] = -gain(from.spot(row), to.spot(column));
      }
    }
    this.from = from;
    this.to = to;
    this.assignment = new Assignment(players);
    this.gain = -assignment.solve(cost, players, players);
  }

  /** The second shape with its players in the order of their partners in the first. */
  public Shape aligned() {
    return to.reordered(assignment.columns());
  }

  /** The squared distance once both shapes have size one: a metric's square, free of scale. */
  public double squaredDistance() {
    return Math.max(0, 2 - 2 * gain / Math.sqrt(from.size() * to.size()));
  }

  public double distance() {
    return Math.sqrt(squaredDistance());
  }

  /** The factor k that brings the first shape closest to the second. */
  public double bestScale() {
    return gain / from.size();
  }

  /** In 2D, tr((C₂^½ C₁ C₂^½)^½) = sqrt(tr(C₁C₂) + 2·sqrt(det C₁·det C₂)): no matrix root. */
  private static double gain(Spot first, Spot second) {
    Covariance one = first.spread();
    Covariance other = second.spread();
    double inner = one.xx() * other.xx() + 2 * one.xy() * other.xy() + one.yy() * other.yy();
    double overlap = inner + 2 * Math.sqrt(one.determinant() * other.determinant());
    return first.x() * second.x() + first.y() * second.y() + Math.sqrt(Math.max(0, overlap));
  }
}
