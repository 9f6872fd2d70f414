package dev.touchline.finding;

import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.Theme;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * A way in which one match was unlike a team's earlier ones.
 *
 * @param usual its value over those
 * @param standardScore the difference, over the spread to be expected of one more match
 */
public record Departure(
    Side side, Measure measure, double value, double usual, double standardScore) {
  private static final int FEWEST_MATCHES = 5;

  /** Of some sixty measures, luck alone should put about one beyond the limit. */
  private static final double FALSE_ALARM = 0.01;

  /** The most unusual first, and one to a theme. */
  public static List<Departure> of(Performance match, List<Performance> earlier) {
    Set<Theme> told = EnumSet.noneOf(Theme.class);
    List<Departure> all = new ArrayList<>();
    Measures.ALL.forEach(measure -> find(match, earlier, measure).ifPresent(all::add));
    all.sort(Comparator.comparingDouble(one -> -Math.abs(one.standardScore)));
    all.removeIf(one -> one.measure.theme() == null || !told.add(one.measure.theme()));
    return all;
  }

  private static Optional<Departure> find(
      Performance match, List<Performance> earlier, Measure measure) {
    List<Performance> recorded = earlier.stream().filter(one -> one.exposure(measure) > 0).toList();
    double usualExposure =
        recorded.stream().mapToDouble(one -> one.exposure(measure)).average().orElse(0);
    int count = recorded.size();
    if (count < FEWEST_MATCHES || 2 * match.exposure(measure) < usualExposure) {
      return Optional.empty();
    }
    double usual =
        measure
            .unit()
            .value(
                recorded.stream().mapToDouble(one -> one.amount(measure)).sum(),
                usualExposure * count);
    double variance =
        recorded.stream().mapToDouble(one -> Math.pow(one.value(measure) - usual, 2)).sum()
            / (count - 1);
    double score = (match.value(measure) - usual) / Math.sqrt(variance * (1 + 1.0 / count));
    boolean unusual =
        variance > 0
            && new TDistribution(count - 1).cumulativeProbability(-Math.abs(score)) < FALSE_ALARM;
    return unusual
        ? Optional.of(new Departure(match.side(), measure, match.value(measure), usual, score))
        : Optional.empty();
  }
}
