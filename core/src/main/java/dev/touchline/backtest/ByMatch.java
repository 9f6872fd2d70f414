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
    List<T> known =
        rows.stream()
            .filter(row -> Double.isFinite(x.applyAsDouble(row) + y.applyAsDouble(row)))
            .toList();
    return Bootstrap.STANDARD.estimate(group(known, match), drawn -> correlation(drawn, x, y));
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

  private static <T> double correlation(
      List<List<T>> units, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    return covariance(units, x, y) / Math.sqrt(covariance(units, x, x) * covariance(units, y, y));
  }

  private static <T> double covariance(
      List<List<T>> units, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    return plainMean(units, row -> x.applyAsDouble(row) * y.applyAsDouble(row))
        - plainMean(units, x) * plainMean(units, y);
  }
}
