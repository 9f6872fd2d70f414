package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What any side from a squad is worth wherever its players stand: their own values, its trios', and
 * the paper's equations 4 and 5, Σ V(a,b) · (1 + β · (deg a + deg b − 2)) over its linked pairs,
 * degrees counted within the side. Arrays are in the order of the squad, and are shared rather than
 * copied.
 */
public final class SideValue {
  private final List<PlayerId> squad;
  private final double[] own;
  private final double[][] pair;
  private final double[][][] trio;
  private final boolean[][] linked;
  private final double alignment;

  private SideValue(
      List<PlayerId> squad,
      double[] own,
      double[][] pair,
      double[][][] trio,
      boolean[][] linked,
      double alignment) {
    this.squad = List.copyOf(squad);
    this.own = own;
    this.pair = pair;
    this.trio = trio;
    this.linked = linked;
    this.alignment = alignment;
  }

  /** The players' values and their pairs': a symmetric matrix whose diagonal is not read. */
  public static SideValue of(List<PlayerId> squad, double[] own, double[][] pairs) {
    int size = squad.size();
    return new SideValue(squad, own, pairs, new double[0][][], new boolean[size][size], 0);
  }

  /** The individual model. */
  public static SideValue ofPlayers(List<PlayerId> squad, ToDoubleFunction<PlayerId> value) {
    double[] own = squad.stream().mapToDouble(value).toArray();
    return of(squad, own, new double[own.length][own.length]);
  }

  /** The sum of the pairs' values. */
  public static SideValue ofPairs(List<PlayerId> squad, double[][] values) {
    return of(squad, new double[squad.size()], values);
  }

  /** With interactional alignment of weight β ≥ 0 among the pairs that have exchanged a pass. */
  public SideValue aligned(double beta, boolean[][] exchanged) {
    return new SideValue(squad, own, pair, trio, exchanged, beta);
  }

  /** With a value of 0 or more for every three different players, the same in any order. */
  public SideValue withTrios(double[][][] values) {
    return new SideValue(squad, own, pair, values, linked, alignment);
  }

  /** Everyone who can be picked. Among equals, the earlier player is preferred. */
  public List<PlayerId> squad() {
    return squad;
  }

  /** The value of a side. Players from outside the squad add nothing. */
  public double of(Collection<PlayerId> side) {
    return of(side.stream().mapToInt(squad::indexOf).filter(i -> i >= 0).sorted().toArray());
  }

  /** The value of two of the squad as a pair, before alignment. */
  public double between(PlayerId one, PlayerId other) {
    return pair[squad.indexOf(one)][squad.indexOf(other)];
  }

  double of(int[] side) {
    int[] degree = degrees(side);
    double value = 0;
    for (int a = 0; a < side.length; a++) {
      value += own[side[a]];
      for (int b = 0; b < a; b++) {
        value += withAlignment(side[a], side[b], degree[a] + degree[b]);
        for (int c = 0; trio.length > 0 && c < b; c++) {
          value += trio[side[a]][side[b]][side[c]];
        }
      }
    }
    return value;
  }

  double own(int player) {
    return own[player];
  }

  /** The most that each pair can be worth in any eleven, with a third of each of its trios. */
  double[][] pairCeilings() {
    int[] everyone = new int[squad.size()];
    Arrays.setAll(everyone, player -> player);
    int[] degree = degrees(everyone);
    Arrays.setAll(degree, player -> Math.min(degree[player], SideSearch.ELEVEN - 1));
    double[][] ceilings = new double[everyone.length][everyone.length];
    for (int a = 0; a < everyone.length; a++) {
      for (int b = 0; b < a; b++) {
        ceilings[a][b] = Math.max(pair[a][b], withAlignment(a, b, degree[a] + degree[b]));
        ceilings[a][b] += trio.length > 0 ? bestTrios(a, b) / 3 : 0;
        ceilings[b][a] = ceilings[a][b];
      }
    }
    return ceilings;
  }

  /** At least the difference between any two sides' values. */
  double span(double[][] ceilings) {
    double span = 0;
    for (int a = 0; a < own.length; a++) {
      span += Math.abs(own[a]);
      for (int b = 0; b < a; b++) {
        double floor = Math.min(0, withAlignment(a, b, 2 * (SideSearch.ELEVEN - 1)));
        span += Math.max(0, ceilings[a][b]) - floor;
      }
    }
    return span;
  }

  private double bestTrios(int a, int b) {
    double[] thirds = trio[a][b].clone();
    Arrays.sort(thirds);
    double sum = 0;
    for (int c = Math.max(0, thirds.length - (SideSearch.ELEVEN - 2)); c < thirds.length; c++) {
      sum += thirds[c];
    }
    return sum;
  }

  private double withAlignment(int a, int b, int degrees) {
    return linked[a][b] ? pair[a][b] * (1 + alignment * (degrees - 2)) : pair[a][b];
  }

  private int[] degrees(int[] side) {
    int[] degree = new int[side.length];
    for (int a = 0; a < side.length; a++) {
      for (int b = 0; b < a; b++) {
        if (linked[side[a]][side[b]]) {
          degree[a]++;
          degree[b]++;
        }
      }
    }
    return degree;
  }
}
