package dev.touchline.numeric;

import java.util.stream.IntStream;

/** One observation of a {@link Regression}. It shares the arrays that it is given. */
public final class Row {
  final double response;
  final double weight;
  final int[] columns;
  final double[] values;
  private final double offset;

  private Row(double response, double weight, double offset, int[] columns, double[] values) {
    this.response = response;
    this.weight = weight;
    this.offset = offset;
    this.columns = columns;
    this.values = values;
  }

  /** A value for every coefficient. An intercept is a feature that is always 1. */
  public static Row of(double response, double... features) {
    return sparse(response, IntStream.range(0, features.length).toArray(), features);
  }

  /** Values for some coefficients, in rising order of column; the rest are zero. */
  public static Row sparse(double response, int[] columns, double[] values) {
    return new Row(response, 1, 0, columns, values);
  }

  public Row weighted(double newWeight) {
    return new Row(response, newWeight, offset, columns, values);
  }

  /** With a known term in the linear predictor, such as the log of an exposure. */
  public Row offsetBy(double newOffset) {
    return new Row(response, weight, newOffset, columns, values);
  }

  /** The linear predictor. */
  public double score(double[] coefficients) {
    return offset + dot(coefficients);
  }

  double dot(double[] coefficients) {
    double sum = 0;
    for (int i = 0; i < columns.length; i++) {
      sum += values[i] * coefficients[columns[i]];
    }
    return sum;
  }
}
