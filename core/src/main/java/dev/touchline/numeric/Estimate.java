package dev.touchline.numeric;

import java.util.function.DoubleUnaryOperator;

/** A figure and its 95% interval. Whatever cannot be estimated is NaN. */
public record Estimate(double value, double low, double high) {
  public static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN, Double.NaN);

  private static final double Z_95 = 1.96;

  /** For an error that is normally distributed. */
  public static Estimate normal(double value, double variance) {
    double margin = Z_95 * Math.sqrt(variance);
    return new Estimate(value, value - margin, value + margin);
  }

  /** Were its error normally distributed. */
  public double standardError() {
    return (high - low) / (2 * Z_95);
  }

  /** The same estimate through a rising function, such as a square root. */
  public Estimate map(DoubleUnaryOperator rising) {
    return new Estimate(
        rising.applyAsDouble(value), rising.applyAsDouble(low), rising.applyAsDouble(high));
  }
}
