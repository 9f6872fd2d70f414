package dev.touchline.numeric;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;

/**
 * Logistic, Poisson or linear regression by Newton's method, with a normal prior on each
 * coefficient. A prior centred on zero is ridge regression; with no rows the answer is the prior's
 * mean.
 */
public final class Regression {
  private static final int MAX_STEPS = 100;
  private static final int BOUNDED_SWEEPS = 300;

  /** Convergence is quadratic, so after a step this small the error is about its square. */
  private static final double SETTLED_SCORE_CHANGE = 1e-3;

  /** Newton's method overshoots from afar; a step may move no row's score by more than this. */
  private static final double MAX_SCORE_CHANGE = 2;

  private final Family family;
  private final double[] priorMean;
  private final double[] precision;
  private final int firstNonNegative;

  /** Each precision is one over the prior's variance, and must be positive. */
  public Regression(Family family, double[] priorMean, double[] precision) {
    this(family, priorMean.clone(), precision.clone(), priorMean.length);
  }

  private Regression(Family family, double[] priorMean, double[] precision, int firstNonNegative) {
    this.family = family;
    this.priorMean = priorMean;
    this.precision = precision;
    this.firstNonNegative = firstNonNegative;
  }

  /** The same precision for every coefficient. */
  public static Regression around(Family family, double[] priorMean, double precision) {
    double[] precisions = new double[priorMean.length];
    Arrays.fill(precisions, precision);
    return new Regression(family, priorMean, precisions);
  }

  /** Keeps the coefficients from this column on at zero or above. */
  public Regression nonNegativeFrom(int column) {
    return new Regression(family, priorMean, precision, column);
  }

  /** The most probable coefficients. */
  public double[] fit(List<Row> rows) {
    return fit(rows, priorMean);
  }

  /** The same answer, sooner when {@code start} is the fit to similar rows. */
  public double[] fit(List<Row> rows, double[] start) {
    double[] coefficients = start.clone();
    for (int count = 0; count < MAX_STEPS; count++) {
      double[] step = newtonStep(rows, coefficients);
      double change = largestScoreChange(rows, step);
      double length = Math.min(1, MAX_SCORE_CHANGE / change);
      for (int i = 0; i < step.length; i++) {
        coefficients[i] += length * step[i];
      }
      if (change < SETTLED_SCORE_CHANGE) {
        break;
      }
    }
    return coefficients;
  }

  private double[] newtonStep(List<Row> rows, double[] coefficients) {
    int size = coefficients.length;
    double[] gradient = new double[size];
    double[][] curvature = new double[size][size];
    for (Row row : rows) {
      accumulate(row, family.mean(row.score(coefficients)), gradient, curvature);
    }
    for (int i = 0; i < size; i++) {
      gradient[i] += precision[i] * (priorMean[i] - coefficients[i]);
      curvature[i][i] += precision[i];
      for (int j = 0; j < i; j++) {
        curvature[j][i] = curvature[i][j];
      }
    }
    if (firstNonNegative < size) {
      return boundedStep(gradient, curvature, coefficients);
    }
    return new CholeskyDecomposition(new Array2DRowRealMatrix(curvature, false))
        .getSolver()
        .solve(new ArrayRealVector(gradient, false))
        .toArray();
  }

  /** Adds a row to the gradient and to the lower triangle of the curvature. */
  private void accumulate(Row row, double mean, double[] gradient, double[][] curvature) {
    double residual = row.weight * (row.response - mean);
    double variance = row.weight * family.variance(mean);
    for (int i = 0; i < row.columns.length; i++) {
      if (row.values[i] != 0) {
        gradient[row.columns[i]] += residual * row.values[i];
        double[] line = curvature[row.columns[i]];
        double scaled = variance * row.values[i];
        for (int j = 0; j <= i; j++) {
          line[row.columns[j]] += scaled * row.values[j];
        }
      }
    }
  }

  /** The best step of the quadratic model within the bounds, by coordinate descent. */
  private double[] boundedStep(double[] gradient, double[][] curvature, double[] coefficients) {
    double[] step = new double[gradient.length];
    for (int sweep = 0; sweep < BOUNDED_SWEEPS; sweep++) {
      for (int i = 0; i < step.length; i++) {
        double slope = gradient[i];
        for (int j = 0; j < step.length; j++) {
          slope -= curvature[i][j] * step[j];
        }
        double free = step[i] + slope / curvature[i][i];
        step[i] = i < firstNonNegative ? free : Math.max(free, -coefficients[i]);
      }
    }
    return step;
  }

  private static double largestScoreChange(List<Row> rows, double[] step) {
    double largest = 0;
    for (Row row : rows) {
      largest = Math.max(largest, Math.abs(row.dot(step)));
    }
    return largest;
  }
}
