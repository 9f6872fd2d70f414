package dev.touchline.recruit;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/**
 * The directions in which players differ from each other more than each differs between matches: a
 * linear discriminant analysis with one class for each player.
 */
final class StyleSpace {
  /** How far the covariance within players is shrunk towards its diagonal. */
  private static final double SHRINKAGE = 0.35;

  /** Rare cells get this share of the mean variance on top of their own. */
  private static final double VARIANCE_FLOOR = 0.2;

  /** The signal, in units of noise, at which a direction counts half. */
  private static final double HALF_SIGNAL = 0.3;

  /** Directions stronger than this mostly tell positions apart, and are damped. */
  private static final double POSITION_VARIANCE = 10;

  private static final int MOST_DIRECTIONS = 80;

  private final RealMatrix projection;

  /**
   * Learns from two samples, with a row for each.
   *
   * @param styles of different players, centred
   * @param noise differences between parts of one player's matches, as if over 900 minutes
   */
  StyleSpace(double[][] styles, double[][] noise) {
    RealMatrix within = secondMoments(noise);
    double floor = VARIANCE_FLOOR * within.getTrace() / StyleMaps.CELLS + Double.MIN_NORMAL;
    RealMatrix shrunk = within.scalarMultiply(1 - SHRINKAGE);
    for (int cell = 0; cell < StyleMaps.CELLS; cell++) {
      shrunk.addToEntry(cell, cell, SHRINKAGE * (within.getEntry(cell, cell) + floor));
    }
    RealMatrix whitening = MatrixUtils.inverse(new CholeskyDecomposition(shrunk, 1e-9, 0).getL());
    RealMatrix between = whitening.multiply(secondMoments(styles)).multiplyTransposed(whitening);
    // With few players many eigenvalues are 0, where the solver stalls, so 1 is added to each.
    var directions =
        new EigenDecompositionSymmetric(
            between
                .add(between.transpose())
                .scalarMultiply(0.5)
                .add(MatrixUtils.createRealIdentityMatrix(StyleMaps.CELLS)));
    double[][] axes = new double[MOST_DIRECTIONS][];
    Arrays.setAll(
        axes,
        axis ->
            directions
                .getEigenvector(axis)
                .mapMultiply(weight(directions.getEigenvalue(axis) - 1))
                .toArray());
    projection = MatrixUtils.createRealMatrix(axes).multiply(whitening);
  }

  /** A centred style as a unit vector, so that a dot product is a cosine. */
  double[] place(double[] style) {
    double[] place = projection.operate(style);
    double length = Math.sqrt(DoubleStream.of(place).map(value -> value * value).sum());
    return DoubleStream.of(place).map(value -> length > 0 ? value / length : 0).toArray();
  }

  private static double weight(double variance) {
    double signal = Math.max(0, variance - 1);
    return Math.sqrt(signal / (signal + HALF_SIGNAL))
        / Math.pow(1 + signal / POSITION_VARIANCE, 0.25);
  }

  private static RealMatrix secondMoments(double[][] rows) {
    RealMatrix sample = MatrixUtils.createRealMatrix(rows);
    return sample.transposeMultiply(sample).scalarMultiply(1.0 / rows.length);
  }
}
