package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best elevens by branch and bound, so every answer is proven optimal.
 *
 * <p>A candidate's promise is their own value, their pairs with those already picked, and half of
 * their best pairs with other candidates. The most promise that fits the slots bounds the branch.
 * Taking candidates greedily finds it, since sides that fit form a matroid; where it matters who
 * stands where, {@link SlotAssignment} does.
 */
public final class SideSearch {
  public static final int ELEVEN = 11;

  /** A side must be better by more than rounding to displace one found earlier. */
  private static final double TIE = 1e-9;

  private final SideValue value;
  private final int wanted;
  private final int[] open;
  private final double[][] ceilings;
  private final @Nullable SlotAssignment assignment;

  /** For each player, the others from the best pair to the worst. */
  private final int[][] partners;

  private final boolean[] undecided;
  private final boolean[] picked;
  private final List<Eleven> best = new ArrayList<>();

  // Scratch space for the bound, which also says whom to try next.
  private final double[] promise;
  private final int[] ranked;
  private int next;

  private SideSearch(SideValue value, List<Slot> slots, int wanted) {
    int size = value.squad().size();
    this.value = value;
    this.wanted = wanted;
    open = new int[size];
    undecided = new boolean[size];
    picked = new boolean[size];
    ceilings = value.pairCeilings();
    assignment =
        SlotAssignment.matters(slots)
            ? new SlotAssignment(value.squad(), slots, value.span(ceilings))
            : null;
    partners = new int[size][size - Math.min(size, 1)];
    promise = new double[size];
    ranked = new int[size];
    for (int player = 0; player < size; player++) {
      open[player] = SlotMatching.openTo(value.squad().get(player), slots);
      undecided[player] = open[player] != 0;
      for (int other = 0, count = 0; other < size; other++) {
        if (other != player) {
          insert(partners[player], count++, other, ceilings[player]);
        }
      }
    }
  }

  /** Why {@link #find} finds no side, in a coach's words. */
  public static String shortage(
      List<PlayerId> squad, List<Slot> slots, Collection<PlayerId> mustPlay) {
    return Shortage.explain(squad, slots, mustPlay);
  }

  /**
   * The best {@code count} sides that include {@code mustPlay}, or as many as exist: the least
   * makeshift first, and then the most valuable.
   */
  public static List<Eleven> find(
      SideValue value, List<Slot> slots, Collection<PlayerId> mustPlay, int count) {
    SideSearch search = new SideSearch(value, slots, count);
    SlotMatching matching = new SlotMatching(slots);
    double[] gain = new double[value.squad().size()];
    Arrays.setAll(gain, value::own);
    double worth = 0;
    for (PlayerId required : mustPlay) {
      int player = value.squad().indexOf(required);
      if (player < 0 || !matching.seat(search.open[player])) {
        return List.of();
      }
      search.undecided[player] = false;
      search.picked[player] = true;
      worth += gain[player];
      gain = search.gainsWith(player, gain);
    }
    search.branch(mustPlay.size(), worth, gain, matching);
    return List.copyOf(search.best);
  }

  /**
   * Tries the most promising candidate in the side, then goes on without that one.
   *
   * @param worth a ceiling on the value of the players picked so far
   * @param gain what each other player would add to it
   */
  private void branch(int size, double worth, double[] gain, SlotMatching matching) {
    if (size == ELEVEN) {
      offer();
      return;
    }
    List<Integer> tried = new ArrayList<>();
    while (worth + bestCompletion(ELEVEN - size, gain, matching) > threshold()) {
      int player = next;
      undecided[player] = false;
      tried.add(player);
      SlotMatching fuller = matching.copy();
      if (fuller.seat(open[player])) {
        picked[player] = true;
        branch(size + 1, worth + gain[player], gainsWith(player, gain), fuller);
        picked[player] = false;
      }
    }
    for (int player : tried) {
      undecided[player] = true;
    }
  }

  /** The most that {@code places} of the candidates can add. */
  private double bestCompletion(int places, double[] gain, SlotMatching matching) {
    int candidates = 0;
    for (int player = 0; player < undecided.length; player++) {
      if (undecided[player]) {
        promise[player] = gain[player] + bestPairs(player, places - 1) / 2;
        insert(ranked, candidates++, player, promise);
      }
    }
    SlotMatching trial = matching.copy();
    double total = 0;
    int left = places;
    for (int rank = 0; rank < candidates && left > 0; rank++) {
      if (trial.seat(open[ranked[rank]])) {
        total += promise[ranked[rank]];
        left--;
      }
    }
    if (left > 0) {
      return Double.NEGATIVE_INFINITY;
    }
    next = ranked[0];
    if (assignment != null) {
      total = assignment.solve(picked, undecided, promise);
      next = assignment.mostPromising(undecided, promise);
    }
    return total;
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
    double[] more = new double[gain.length];
    for (int other = 0; other < more.length; other++) {
      more[other] = gain[other] + ceilings[player][other];
    }
    return more;
  }

  private double threshold() {
    return best.size() < wanted ? Double.NEGATIVE_INFINITY : score(best.get(wanted - 1)) + TIE;
  }

  private double score(Eleven side) {
    return assignment == null ? side.value() : assignment.score(side);
  }

  private void offer() {
    int[] side = new int[ELEVEN];
    for (int player = 0, count = 0; count < ELEVEN; player++) {
      if (picked[player]) {
        side[count++] = player;
      }
    }
    double worth = value.of(side);
    double score = worth + (assignment == null ? 0 : assignment.solve(picked, picked, promise));
    if (score > threshold()) {
      int place = best.size();
      while (place > 0 && score > score(best.get(place - 1)) + TIE) {
        place--;
      }
      List<PlayerId> players = Arrays.stream(side).mapToObj(value.squad()::get).toList();
      best.add(
          place,
          assignment == null ? new Eleven(players, worth, 0) : assignment.eleven(players, worth));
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
