package dev.touchline.formation.change;

import dev.touchline.formation.role.RoleFit;
import dev.touchline.match.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Bayesian change points. Forward and backward sums over every way to cut a stretch into spells
 * give the exact posterior of a break at each boundary. Both phases break together.
 */
public final class BreakFinder {
  private static final double SHORTEST_SPELL_SECONDS = 300;

  /** Probability this close to a peak belongs to the same break. */
  private static final double REACH_SECONDS = 300;

  private static final double LEAST_PROBABILITY = 0.5;
  private static final double TAIL = 0.05;

  private final Cells cells;
  private final double[] posterior;

  private BreakFinder(Cells cells, List<Evidence> phases) {
    this.cells = cells;
    this.posterior = posterior(spellScores(phases));
  }

  /**
   * The breaks in a stretch, in order.
   *
   * @param fits a side's frames in that stretch, one fit for each phase
   */
  public static List<Break> find(List<RoleFit> fits, List<Interval> stretch, List<Prompt> prompts) {
    Cells cells = new Cells(stretch, prompts);
    if (cells.between(0, cells.count()) < 2 * SHORTEST_SPELL_SECONDS) {
      return List.of();
    }
    return new BreakFinder(
            cells, fits.stream().map(fit -> new Evidence(ShapeSample.of(fit), cells)).toList())
        .peaks();
  }

  /** The log weight of a spell from each boundary to each later one, with its closing break. */
  private double[][] spellScores(List<Evidence> phases) {
    double[][] scores = new double[cells.count() + 1][cells.count() + 1];
    for (int from = 0; from < scores.length; from++) {
      Arrays.fill(scores[from], Double.NEGATIVE_INFINITY);
      for (int until = from + 1; until < scores.length; until++) {
        if (cells.between(from, until) >= SHORTEST_SPELL_SECONDS) {
          scores[from][until] = cells.logPriorOdds(until);
          for (Evidence phase : phases) {
            scores[from][until] += phase.ofOneShape(from, until);
          }
        }
      }
    }
    return scores;
  }

  private static double[] posterior(double[][] scores) {
    int last = scores.length - 1;
    double[] forward = new double[last + 1];
    double[] backward = new double[last + 1];
    for (int step = 1; step <= last; step++) {
      int until = step;
      int start = last - step;
      forward[until] = logSum(0, until, from -> forward[from] + scores[from][until]);
      backward[start] = logSum(start + 1, last + 1, next -> scores[start][next] + backward[next]);
    }
    double[] posterior = new double[last + 1];
    for (int boundary = 1; boundary < last; boundary++) {
      posterior[boundary] = Math.exp(forward[boundary] + backward[boundary] - forward[last]);
    }
    return posterior;
  }

  private static double logSum(int from, int until, IntToDoubleFunction logTerm) {
    double top = IntStream.range(from, until).mapToDouble(logTerm).max().orElseThrow();
    if (top == Double.NEGATIVE_INFINITY) {
      return top;
    }
    double sum = 0;
    for (int index = from; index < until; index++) {
      sum += Math.exp(logTerm.applyAsDouble(index) - top);
    }
    return top + Math.log(sum);
  }

  /** Takes the densest cluster of probability, again and again. */
  private List<Break> peaks() {
    List<Break> breaks = new ArrayList<>();
    int[] cluster = densestCluster();
    for (; mass(cluster) >= LEAST_PROBABILITY; cluster = densestCluster()) {
      breaks.add(
          new Break(
              cells.boundary(quantile(cluster, 0.5)),
              // A boundary stands for the cells on both sides of it.
              cells.boundary(quantile(cluster, TAIL) - 1),
              cells.boundary(quantile(cluster, 1 - TAIL) + 1),
              Math.min(1, mass(cluster))));
      for (int boundary : cluster) {
        posterior[boundary] = 0;
      }
    }
    breaks.sort(Comparator.comparing(Break::at));
    return breaks;
  }

  private int[] densestCluster() {
    double[] density = new double[posterior.length];
    Arrays.setAll(density, centre -> mass(within(REACH_SECONDS / 2, centre)));
    int peak = 0;
    for (int centre = 0; centre < density.length; centre++) {
      peak = density[centre] > density[peak] ? centre : peak;
    }
    return within(REACH_SECONDS, quantile(within(REACH_SECONDS / 2, peak), 0.5));
  }

  private int[] within(double seconds, int centre) {
    return IntStream.range(0, posterior.length)
        .filter(boundary -> Math.abs(cells.between(centre, boundary)) < seconds)
        .toArray();
  }

  private double mass(int[] boundaries) {
    return IntStream.of(boundaries).mapToDouble(boundary -> posterior[boundary]).sum();
  }

  private int quantile(int[] boundaries, double share) {
    double missing = share * mass(boundaries);
    for (int boundary : boundaries) {
      missing -= posterior[boundary];
      if (missing <= 0) {
        return boundary;
      }
    }
    return boundaries[boundaries.length - 1];
  }
}
