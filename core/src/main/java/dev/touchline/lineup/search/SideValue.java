package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * What any side from a squad is worth: its players' own values, plus the paper's equations 4 and 5,
 * Σ V(a,b) · (1 + β · (deg a + deg b − 2)) over its linked pairs, degrees counted within the side.
 * Arrays are in the order of the squad, and are shared rather than copied.
 */
public final class SideValue {
  private final List<PlayerId> squad;
  private final double[] own;
  private final double[][] pair;
  private final boolean[][] linked;
  private final double alignment;

  private SideValue(
      List<PlayerId> squad, double[] own, double[][] pair, boolean[][] linked, double alignment) {
    this.squad = List.copyOf(squad);
    this.own = own;
    this.pair = pair;
    this.linked = linked;
    this.alignment = alignment;
  }

  /** The individual model. */
  public static SideValue ofPlayers(List<PlayerId> squad, double[] values) {
    int size = squad.size();
    return new SideValue(squad, values, new double[size][size], new boolean[size][size], 0);
  }

  /** The sum of the pairs' values: a symmetric matrix whose diagonal is not read. */
  public static SideValue ofPairs(List<PlayerId> squad, double[][] values) {
    int size = squad.size();
    return new SideValue(squad, new double[size], values, new boolean[size][size], 0);
  }

  /** With interactional alignment of weight β ≥ 0 among the pairs that have exchanged a pass. */
  public SideValue aligned(double beta, boolean[][] exchanged) {
    return new SideValue(squad, own, pair, exchanged, beta);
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
      }
    }
    return value;
  }

  double own(int player) {
    return own[player];
  }

  /** The most that each pair can be worth in any eleven. */
  double[][] pairCeilings() {
    int[] everyone = new int[squad.size()];
    Arrays.setAll(everyone, player -> player);
    int[] degree = degrees(everyone);
    Arrays.setAll(degree, player -> Math.min(degree[player], SideSearch.ELEVEN - 1));
    double[][] ceilings = new double[everyone.length][everyone.length];
    for (int a = 0; a < everyone.length; a++) {
      for (int b = 0; b < a; b++) {
        ceilings[a][b] = Math.max(pair[a][b], withAlignment(a, b, degree[a] + degree[b]));
        ceilings[b][a] = ceilings[a][b];
      }
    }
    return ceilings;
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
