package dev.touchline.formation.change;

import java.util.List;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/**
 * What one phase's samples say for any run of cells having had one shape.
 *
 * <p>Samples scatter about their spell's shape with a covariance taken from the match itself, which
 * discounts the ways in which this team moves anyway. Spells' shapes scatter about the match's.
 * Both are normal, so the shape integrates out in closed form, one principal axis at a time.
 */
final class Evidence {
  /** A match has too few samples for a full covariance, so it is drawn towards a round one. */
  private static final double SHRINKAGE = 0.3;

  /** The prior variance of a spell's coordinates about the match's, in square metres. */
  private static final double SPELL_VARIANCE = 1;

  /** Keeps the precision finite for players who never move, in square metres. */
  private static final double SMALLEST_VARIANCE = 0.01;

  private final double[] variances;

  /** Running totals up to each boundary between cells. */
  private final double[] weights;

  private final double[][] sums;

  Evidence(List<ShapeSample> samples, Cells cells) {
    EigenDecompositionSymmetric axes = new EigenDecompositionSymmetric(covariance(samples));
    RealMatrix rotation = axes.getVT();
    variances = axes.getEigenvalues();
    weights = new double[cells.count() + 1];
    sums = new double[cells.count() + 1][variances.length];
    for (ShapeSample sample : samples) {
      int after = cells.indexOf(sample.at()) + 1;
      weights[after] += sample.weight();
      addTo(sums[after], rotation.operate(sample.offsets()).toArray(), sample.weight());
    }
    for (int boundary = 1; boundary < weights.length; boundary++) {
      weights[boundary] += weights[boundary - 1];
      addTo(sums[boundary], sums[boundary - 1], 1);
    }
  }

  /** The log marginal likelihood of one shape between two boundaries, up to a shared constant. */
  double ofOneShape(int from, int until) {
    double weight = weights[until] - weights[from];
    double fit = 0;
    double narrowing = 1;
    for (int axis = 0; axis < variances.length; axis++) {
      double pull = (sums[until][axis] - sums[from][axis]) / variances[axis];
      double precision = weight / variances[axis] + 1 / SPELL_VARIANCE;
      fit += pull * pull / precision;
      narrowing *= precision * SPELL_VARIANCE;
    }
    return (fit - Math.log(narrowing)) / 2;
  }

  private static RealMatrix covariance(List<ShapeSample> samples) {
    int size = samples.get(0).offsets().getDimension();
    RealMatrix raw = MatrixUtils.createRealMatrix(size, size);
    for (ShapeSample sample : samples) {
      RealMatrix square = sample.offsets().outerProduct(sample.offsets());
      raw = raw.add(square.scalarMultiply(sample.weight() / samples.size()));
    }
    double round = SHRINKAGE * raw.getTrace() / size + SMALLEST_VARIANCE;
    return raw.scalarMultiply(1 - SHRINKAGE)
        .add(MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(round));
  }

  private static void addTo(double[] target, double[] values, double factor) {
    for (int index = 0; index < target.length; index++) {
      target[index] += factor * values[index];
    }
  }
}
