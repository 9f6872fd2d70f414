package dev.touchline.finding;

import java.util.Arrays;

/**
 * Weighted values in groups, under the random-effects model: value = mean + group + noise /
 * √weight. A ratio is the variance between groups over that of the noise.
 */
final class RandomEffects {
  private final double[] means;
  private final double[] weights;
  private final double squaresWithin;
  private final int count;

  RandomEffects(double[] values, double[] valueWeights, int[] groups, int groupCount) {
    means = new double[groupCount];
    weights = new double[groupCount];
    count = values.length;
    for (int row = 0; row < count; row++) {
      int group = groups[row];
      weights[group] += valueWeights[row];
      means[group] += valueWeights[row] * (values[row] - means[group]) / weights[group];
    }
    double squares = 0;
    for (int row = 0; row < count; row++) {
      double residual = values[row] - means[groups[row]];
      squares += valueWeights[row] * residual * residual;
    }
    squaresWithin = squares;
  }

  /** One over the variance of a group's mean about the grand mean, in units of the noise. */
  private double precision(int group, double ratio) {
    return weights[group] / (1 + ratio * weights[group]);
  }

  double grandMean(double ratio) {
    double sum = 0;
    double total = 0;
    for (int group = 0; group < means.length; group++) {
      sum += precision(group, ratio) * means[group];
      total += precision(group, ratio);
    }
    return sum / total;
  }

  /** Each group's difference from the grand mean, shrunk towards none. */
  double[] effects(double ratio) {
    double mean = grandMean(ratio);
    double[] effects = new double[means.length];
    Arrays.setAll(effects, group -> ratio * precision(group, ratio) * (means[group] - mean));
    return effects;
  }

  /** The variance that is left in a group's effect once its values are known. */
  double effectVariance(int group, double ratio) {
    return ratio / (1 + ratio * weights[group]);
  }

  double noiseVariance(double ratio) {
    double mean = grandMean(ratio);
    double squares = squaresWithin;
    for (int group = 0; group < means.length; group++) {
      squares += precision(group, ratio) * (means[group] - mean) * (means[group] - mean);
    }
    return squares / (count - 1);
  }

  /** The restricted (REML) log likelihood of a ratio, up to a constant. */
  double logLikelihood(double ratio) {
    double logDeterminant = 0;
    double total = 0;
    for (int group = 0; group < means.length; group++) {
      logDeterminant += Math.log1p(ratio * weights[group]);
      total += precision(group, ratio);
    }
    return -(logDeterminant + Math.log(total) + (count - 1) * Math.log(noiseVariance(ratio))) / 2;
  }
}
