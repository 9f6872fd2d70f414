package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Finds the best elevens by branch and bound, so every answer is proven optimal.
 *
 * <p>A candidate can add at most his own value, his pairs with those already picked, and half of
 * his best pairs with other candidates. Taking candidates greedily by that ceiling gives the best
 * total that fits the slots, since sides that fit form a matroid, and that total bounds the branch.
 */
public final class SideSearch {
  public static final int ELEVEN = 11;

  /** A side must be better by more than rounding to displace one found earlier. */
  private static final double TIE = 1e-10;

  private final SideValue value;
  private final int wanted;
  private final int[] open;
  private final double[][] ceilings;

  /** For each player, the others from his best pair to his worst. */
  private final int[][] partners;

  private final boolean[] undecided;
  private final int[] picked = new int[ELEVEN];
  private final List<Eleven> best = new ArrayList<>();

  // Scratch space for the bound.
  private final double[] promise;
  private final int[] ranked;

  private SideSearch(SideValue value, List<Slot> slots, int wanted) {
    int size = value.squad().size();
    this.value = value;
    this.wanted = wanted;
    open = new int[size];
    undecided = new boolean[size];
    ceilings = value.pairCeilings();
    partners = new int[size][size - Math.min(size, 1)];
    promise = new double[size];
    ranked = new int[size];
    for (int player = 0; player < size; player++) {
      open[player] = Seating.openTo(value.squad().get(player), slots);
      undecided[player] = open[player] != 0;
      for (int other = 0, count = 0; other < size; other++) {
        if (other != player) {
          insert(partners[player], count++, other, ceilings[player]);
        }
      }
    }
  }

  /**
   * The best side.
   *
   * @throws RefusedException with the reason, if the squad cannot fill the slots
   */
  public static Eleven best(SideValue value, List<Slot> slots) {
    return best(value, slots, Set.of(), 1).get(0);
  }

  /**
   * The best {@code count} sides that include {@code mustPlay}, or as many as exist, best first.
   *
   * @throws RefusedException with the reason, if there is none
   */
  public static List<Eleven> best(
      SideValue value, List<Slot> slots, Collection<PlayerId> mustPlay, int count) {
    List<Eleven> sides = find(value, slots, mustPlay, count);
    if (sides.isEmpty()) {
      throw new RefusedException(Shortage.explain(value.squad(), slots, mustPlay));
    }
    return sides;
  }

  /** As {@link #best}, but empty when no side can be fielded. */
  public static List<Eleven> find(
      SideValue value, List<Slot> slots, Collection<PlayerId> mustPlay, int count) {
    SideSearch search = new SideSearch(value, slots, count);
    Seating seating = new Seating(slots);
    double[] gain = new double[value.squad().size()];
    Arrays.setAll(gain, value::own);
    double worth = 0;
    int size = 0;
    for (PlayerId required : mustPlay) {
      int player = value.squad().indexOf(required);
      if (player < 0 || !seating.seat(search.open[player])) {
        return List.of();
      }
      search.undecided[player] = false;
      search.picked[size++] = player;
      worth += gain[player];
      gain = search.gainsWith(player, gain);
    }
    search.branch(size, worth, gain, seating);
    return List.copyOf(search.best);
  }

  /**
   * Tries the most promising candidate in the side, then goes on without him.
   *
   * @param worth a ceiling on the value of the players picked so far
   * @param gain what each other player would add to it
   */
  private void branch(int size, double worth, double[] gain, Seating seating) {
    if (size == ELEVEN) {
      offer();
      return;
    }
    List<Integer> tried = new ArrayList<>();
    while (worth + bestCompletion(ELEVEN - size, gain, seating) > threshold()) {
      int player = ranked[0];
      undecided[player] = false;
      tried.add(player);
      Seating next = seating.copy();
      if (next.seat(open[player])) {
        picked[size] = player;
        branch(size + 1, worth + gain[player], gainsWith(player, gain), next);
      }
    }
    for (int player : tried) {
      undecided[player] = true;
    }
  }

  /** Ranks the candidates, and returns the most that {@code places} of them can add. */
  private double bestCompletion(int places, double[] gain, Seating seating) {
    int candidates = 0;
    for (int player = 0; player < undecided.length; player++) {
      if (undecided[player]) {
        promise[player] = gain[player] + bestPairs(player, places - 1) / 2;
        insert(ranked, candidates++, player, promise);
      }
    }
    Seating trial = seating.copy();
    double total = 0;
    int left = places;
    for (int rank = 0; rank < candidates && left > 0; rank++) {
      if (trial.seat(open[ranked[rank]])) {
        total += promise[ranked[rank]];
        left--;
      }
    }
    return left == 0 ? total : Double.NEGATIVE_INFINITY;
  }

  private double bestPairs(int player, int count) {
    int[] others = partners[player];
    double sum = 0;
    for (int i = 0, left = count; left > 0 && i < others.length; i++) {
      if (undecided[others[i]]) {
        sum += ceilings[player][others[i]];
        left--;
      }
    }
    return sum;
  }

  private double[] gainsWith(int player, double[] gain) {
    double[] next = new double[gain.length];
    for (int other = 0; other < next.length; other++) {
      next[other] = gain[other] + ceilings[player][other];
    }
    return next;
  }

  private double threshold() {
    return best.size() < wanted ? Double.NEGATIVE_INFINITY : best.get(wanted - 1).value() + TIE;
  }

  private void offer() {
    int[] side = picked.clone();
    Arrays.sort(side);
    double worth = value.of(side);
    if (worth > threshold()) {
      int place = best.size();
      while (place > 0 && worth > best.get(place - 1).value() + TIE) {
        place--;
      }
      best.add(place, new Eleven(Arrays.stream(side).mapToObj(value.squad()::get).toList(), worth));
      if (best.size() > wanted) {
        best.remove(wanted);
      }
    }
  }

  /** Adds an item to the first {@code count} of a list that falls by key, after its equals. */
  private static void insert(int[] list, int count, int item, double[] key) {
    int place = count;
    while (place > 0 && key[list[place - 1]] < key[item]) {
      list[place] = list[place - 1];
      place--;
    }
    list[place] = item;
  }
}
