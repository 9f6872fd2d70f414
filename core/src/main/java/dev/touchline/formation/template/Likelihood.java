package dev.touchline.formation.template;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Pairing;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.numeric.Assignment;
import dev.touchline.numeric.Clamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The likelihood of an observation under a template (Shaw and Glickman, section 2.3). Integrated
 * over the plane, each player contributes N(μ_o; k·μ_C, Σ_o + k²·Σ_C). The best pairing depends on
 * the scale k, so pairings are sought on a grid of scales and each is then given its own best k.
 */
public final class Likelihood {
  private static final double SMALLEST_SCALE = 0.4;
  private static final double LARGEST_SCALE = 2.5;

  /** The grid, as multiples of the Wasserstein scale. */
  private static final double[] GRID = {0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25};

  /** Newton's method on log k: the step of its differences, its longest stride, and its rounds. */
  private static final double STEP = 0.01;

  private static final double STRIDE = 0.25;
  private static final int ROUNDS = 4;

  private final Shape observed;
  private final Shape template;
  private final int players;
  private final Assignment solver;
  private final double[] costs;
  private final double wassersteinScale;

  /** Compares two shapes with equally many players. */
  public Likelihood(Shape observed, Shape template) {
    this.observed = observed;
    this.template = template;
    this.players = observed.players();
    this.solver = new Assignment(players);
    this.costs = new double[players * players];
    this.wassersteinScale = new Pairing(template, observed).bestScale();
  }

  /** The log-likelihood at the best scale and pairing. */
  public double maximum() {
    List<int[]> tried = new ArrayList<>();
    double least = Double.POSITIVE_INFINITY;
    for (double multiple : GRID) {
      double scale = bounded(wassersteinScale * multiple);
      int[] roles = rolesAt(scale);
      if (tried.stream().noneMatch(earlier -> Arrays.equals(earlier, roles))) {
        tried.add(roles);
        least = Math.min(least, leastCost(roles, scale));
      }
    }
    return logLikelihood(least);
  }

  /** A lower bound on {@link #maximum}, for a fraction of the work: one pairing only. */
  double estimate() {
    double scale = bounded(wassersteinScale);
    return logLikelihood(leastCost(rolesAt(scale), scale));
  }

  private double logLikelihood(double cost) {
    return -cost - players * Math.log(2 * Math.PI);
  }

  private int[] rolesAt(double scale) {
    for (int player = 0; player < players; player++) {
      for (int role = 0; role < players; role++) {
        costs[player * players + role] = cost(observed.spot(player), template.spot(role), scale);
      }
    }
    solver.solve(costs, players, players);
    return solver.columns();
  }

  private double leastCost(int[] roles, double start) {
    double scale = start;
    double least = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      double here = cost(roles, scale);
      double above = cost(roles, scale * Math.exp(STEP));
      double below = cost(roles, scale * Math.exp(-STEP));
      least = Math.min(least, here);
      double move = STEP * (below - above) / (2 * Math.abs(above - 2 * here + below));
      if (!(Math.abs(move) > STEP / 10)) {
        break;
      }
      scale = bounded(scale * Math.exp(Clamp.between(-STRIDE, move, STRIDE)));
    }
    return least;
  }

  private double cost(int[] roles, double scale) {
    double total = 0;
    for (int player = 0; player < players; player++) {
      total += cost(observed.spot(player), template.spot(roles[player]), scale);
    }
    return total;
  }

  /** The negative log-density, without its constant. */
  private static double cost(Spot player, Spot role, double scale) {
    Covariance sum = player.spread().plus(role.spread().times(scale * scale));
    double dx = player.x() - scale * role.x();
    double dy = player.y() - scale * role.y();
    double determinant = sum.determinant();
    double squared = sum.yy() * dx * dx - 2 * sum.xy() * dx * dy + sum.xx() * dy * dy;
    return (squared / determinant + Math.log(determinant)) / 2;
  }

  private static double bounded(double scale) {
    return Clamp.between(SMALLEST_SCALE, scale, LARGEST_SCALE);
  }
}
