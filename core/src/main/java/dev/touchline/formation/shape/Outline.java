package dev.touchline.formation.shape;

import dev.touchline.match.Point;
import dev.touchline.numeric.Assignment;
import java.util.List;

/**
 * Positions centred and stretched to an ordinary team's length and width, each axis on its own.
 * What is left is who stands where: a deep, narrow 4-4-2 has the outline of a high, wide one.
 */
public final class Outline {
  /** Standard deviations of an ordinary team's positions, in metres. */
  private static final double LENGTH_SIGMA = 10.5;

  private static final double WIDTH_SIGMA = 12;

  /** Keeps players who stand in one line from being stretched without bound. */
  private static final double SMALLEST_SIGMA = 1e-6;

  private final double[] x;
  private final double[] y;

  /** Takes over the arrays. */
  public Outline(double[] x, double[] y) {
    this.x = standardise(x, LENGTH_SIGMA);
    this.y = standardise(y, WIDTH_SIGMA);
  }

  public static Outline of(List<Point> points) {
    return new Outline(
        points.stream().mapToDouble(Point::x).toArray(),
        points.stream().mapToDouble(Point::y).toArray());
  }

  public int players() {
    return x.length;
  }

  public double x(int player) {
    return x[player];
  }

  public double y(int player) {
    return y[player];
  }

  /** For each player here, the partner among as many others, by least squared distance in all. */
  public int[] partnersIn(Outline other, Assignment solver) {
    int players = players();
    double[] cost = new double[players * players];
    for (int row = 0; row < players; row++) {
      for (int column = 0; column < players; column++) {
        double dx = x[row] - other.x[column];
        double dy = y[row] - other.y[column];
        cost[row * players + column] = dx * dx + dy * dy;
      }
    }
    solver.solve(cost, players, players);
    return solver.columns();
  }

  /** The root mean square distance between partners, in an ordinary team's metres. */
  public double distanceTo(Outline other) {
    int[] partners = partnersIn(other, new Assignment(players()));
    double sum = 0;
    for (int player = 0; player < partners.length; player++) {
      double dx = x[player] - other.x[partners[player]];
      double dy = y[player] - other.y[partners[player]];
      sum += dx * dx + dy * dy;
    }
    return Math.sqrt(sum / partners.length);
  }

  private static double[] standardise(double[] values, double sigma) {
    double mean = 0;
    for (double value : values) {
      mean += value / values.length;
    }
    double variance = 0;
    for (double value : values) {
      variance += (value - mean) * (value - mean) / values.length;
    }
    double stretch = sigma / Math.max(SMALLEST_SIGMA, Math.sqrt(variance));
    for (int index = 0; index < values.length; index++) {
      values[index] = (values[index] - mean) * stretch;
    }
    return values;
  }
}
