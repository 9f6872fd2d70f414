package dev.touchline.value;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Why observed rates differ, as two variances. Their ratio says how far to shrink a rate.
 *
 * @param between of the true rates per 90 minutes
 * @param noise of one match about its true rate
 */
public record Spread(double between, double noise) {
  /** No rate is believed at all. */
  public static final Spread NONE = new Spread(0, 0);

  public Spread {
    if (!(between >= 0 && noise >= 0 && Double.isFinite(between + noise))) {
      throw new IllegalArgumentException("a variance must be 0 or more");
    }
  }

  /** By the method of moments, for rates that are 0 on average. */
  public static Spread of(List<Rate> rates) {
    return of(rates, rate -> rate, rate -> rate.per90() * rate.per90());
  }

  /** The same, given each unit's squared departure from what was expected of it. */
  public static <T> Spread of(
      List<T> units, Function<T, Rate> rateOf, ToDoubleFunction<T> squared) {
    double scatter = units.stream().map(rateOf).mapToDouble(Rate::scatter).sum();
    double freedom = units.stream().map(rateOf).mapToDouble(Rate::freedom).sum();
    if (freedom < 1) {
      return NONE;
    }
    double noise = scatter / freedom;
    double beyondNoise = 0;
    double weights = 0;
    for (T unit : units) {
      double nineties = rateOf.apply(unit).nineties();
      beyondNoise += nineties * nineties * squared.applyAsDouble(unit) - nineties * noise;
      weights += nineties * nineties;
    }
    return new Spread(Math.max(0, beyondNoise / weights), noise);
  }

  /** The share of a rate's departure from its prior that is to be believed. */
  public double weight(Rate rate) {
    double signal = between * rate.nineties();
    return signal > 0 ? signal / (signal + noise) : 0;
  }

  /** A rate shrunk towards 0. */
  public double shrunk(Rate rate) {
    return weight(rate) * rate.per90();
  }

  /** The variance of the true rate about the shrunk one. */
  public double doubt(Rate rate) {
    return (1 - weight(rate)) * between;
  }
}
