package dev.touchline.numeric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Percentile intervals from resampling. The units must be independent, so pass whole matches rather
 * than their rows. The seed is fixed, so the same units give the same interval.
 */
public record Bootstrap(int resamples) {
  public static final Bootstrap STANDARD = new Bootstrap(1000);

  private static final long SEED = 2018;
  private static final double TAIL = 0.025;

  /** One total over another, such as goals per minute. */
  public <T> Estimate ratio(List<T> units, ToDoubleFunction<T> top, ToDoubleFunction<T> bottom) {
    double[] tops = units.stream().mapToDouble(top).toArray();
    double[] bottoms = units.stream().mapToDouble(bottom).toArray();
    return resample(units.size(), drawn -> new double[] {sum(tops, drawn) / sum(bottoms, drawn)})
        .get(0);
  }

  /** Any statistic. Resamples in which it is not finite are left out. */
  public <T> Estimate estimate(List<T> units, ToDoubleFunction<List<T>> statistic) {
    return estimates(units, drawn -> new double[] {statistic.applyAsDouble(drawn)}).get(0);
  }

  /** Several statistics that are computed together, such as a model's coefficients. */
  public <T> List<Estimate> estimates(List<T> units, Function<List<T>, double[]> statistics) {
    return resample(
        units.size(),
        drawn -> statistics.apply(Arrays.stream(drawn).mapToObj(units::get).toList()));
  }

  private List<Estimate> resample(int size, Function<int[], double[]> statistics) {
    double[] whole = statistics.apply(IntStream.range(0, size).toArray());
    SplittableRandom random = new SplittableRandom(SEED);
    List<double[]> draws = new ArrayList<>();
    int[] drawn = new int[size];
    // One unit says nothing about spread.
    while (size > 1 && draws.size() < resamples) {
      Arrays.setAll(drawn, place -> random.nextInt(size));
      draws.add(statistics.apply(drawn));
    }
    return IntStream.range(0, whole.length).mapToObj(i -> interval(whole[i], draws, i)).toList();
  }

  private static Estimate interval(double value, List<double[]> draws, int index) {
    double[] sorted =
        draws.stream().mapToDouble(draw -> draw[index]).filter(Double::isFinite).sorted().toArray();
    if (sorted.length == 0) {
      return new Estimate(value, Double.NaN, Double.NaN);
    }
    int cut = (int) (TAIL * sorted.length);
    return new Estimate(value, sorted[cut], sorted[sorted.length - 1 - cut]);
  }

  private static double sum(double[] values, int[] drawn) {
    double sum = 0;
    for (int index : drawn) {
      sum += values[index];
    }
    return sum;
  }
}
