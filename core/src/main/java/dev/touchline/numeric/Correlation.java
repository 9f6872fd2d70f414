package dev.touchline.numeric;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Pearson's correlation. */
public final class Correlation {
  private Correlation() {}

  /** NaN if either figure does not vary. */
  public static <T> double of(List<T> cases, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    double meanX = cases.stream().mapToDouble(x).average().orElse(0);
    double meanY = cases.stream().mapToDouble(y).average().orElse(0);
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (T one : cases) {
      double dx = x.applyAsDouble(one) - meanX;
      double dy = y.applyAsDouble(one) - meanY;
      xx += dx * dx;
      xy += dx * dy;
      yy += dy * dy;
    }
    return xy / Math.sqrt(xx * yy);
  }
}
