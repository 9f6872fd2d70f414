package dev.touchline.backtest;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.match.MatchSheet;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Intervals that resample whole matches, since a match's two sides are not independent. */
final class ByMatch {
  record Pair(double x, double y) {}

  private ByMatch() {}

  static <T> List<List<T>> group(List<T> rows, Function<T, MatchSheet> match) {
    return List.copyOf(
        rows.stream()
            .collect(
                groupingBy(row -> match.apply(row).id(), LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /** The mean of a figure over the rows that have it. */
  static <T> Estimate mean(
      List<T> rows, Function<T, MatchSheet> match, ToDoubleFunction<T> figure) {
    List<T> known =
        rows.stream().filter(row -> Double.isFinite(figure.applyAsDouble(row))).toList();
    return Bootstrap.STANDARD.ratio(
        group(known, match), unit -> unit.stream().mapToDouble(figure).sum(), List::size);
  }

  /** Pearson's correlation over the rows that have both figures. */
  static <T> Estimate correlation(
      List<T> rows, Function<T, MatchSheet> match, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    List<List<Pair>> units =
        group(rows, match).stream()
            .map(
                unit ->
                    unit.stream()
                        .map(row -> new Pair(x.applyAsDouble(row), y.applyAsDouble(row)))
                        .filter(pair -> Double.isFinite(pair.x + pair.y))
                        .toList())
            .toList();
    return Bootstrap.STANDARD.estimate(
        units, drawn -> correlationAndSlope(drawn.stream().flatMap(List::stream).toList())[0]);
  }

  static <T> double plainMean(List<List<T>> units, ToDoubleFunction<T> figure) {
    double sum = 0;
    int count = 0;
    for (List<T> unit : units) {
      for (T row : unit) {
        sum += figure.applyAsDouble(row);
        count++;
      }
    }
    return sum / count;
  }

  /** Pearson's r, then the least-squares slope of y on x. */
  static double[] correlationAndSlope(List<Pair> pairs) {
    double meanX = 0;
    double meanY = 0;
    for (Pair pair : pairs) {
      meanX += pair.x / pairs.size();
      meanY += pair.y / pairs.size();
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (Pair pair : pairs) {
      xx += (pair.x - meanX) * (pair.x - meanX);
      xy += (pair.x - meanX) * (pair.y - meanY);
      yy += (pair.y - meanY) * (pair.y - meanY);
    }
    return new double[] {xy / Math.sqrt(xx * yy), xy / xx};
  }
}
