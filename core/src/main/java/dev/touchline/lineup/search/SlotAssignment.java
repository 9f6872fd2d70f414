package dev.touchline.lineup.search;

import static java.util.Objects.requireNonNull;

import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Assignment;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best way to fill eleven slots when it matters who stands where: an assignment problem. A
 * player's score in a slot is its worth, less a penalty for each step of makeshift.
 */
final class SlotAssignment {
  /** In penalties: more than all eleven players' makeshift can come to. */
  private static final double FORCE = 100;

  private final int size;
  private final double penalty;

  /** Slot after slot; null where the player may not play. */
  private final @Nullable Fit[] fits;

  private final double[] cost;
  private final Assignment assignment;

  /** The span must exceed the difference between any two sides' values before their fits. */
  SlotAssignment(List<PlayerId> squad, List<Slot> slots, double span) {
    size = squad.size();
    fits = new Fit[SideSearch.ELEVEN * size];
    double largest = 0;
    for (int cell = 0; cell < fits.length; cell++) {
      Fit fit = slots.get(cell / size).fits().get(squad.get(cell % size));
      fits[cell] = fit;
      largest = fit == null ? largest : Math.max(largest, Math.abs(fit.worth()));
    }
    penalty = 1 + span + 2 * SideSearch.ELEVEN * largest;
    cost = new double[fits.length];
    assignment = new Assignment(size);
  }

  static boolean matters(List<Slot> slots) {
    return slots.stream()
        .flatMap(slot -> slot.fits().values().stream())
        .anyMatch(fit -> fit.makeshift() != 0 || fit.worth() != 0);
  }

  /**
   * Places all who are picked and the best of the undecided, which must be possible.
   *
   * @param promise what each undecided player adds wherever they stand
   * @return the scores and the promise of those placed
   */
  double solve(boolean[] picked, boolean[] undecided, double[] promise) {
    for (int cell = 0; cell < cost.length; cell++) {
      int player = cell % size;
      Fit fit = fits[cell];
      cost[cell] =
          fit == null || !(picked[player] || undecided[player])
              ? Double.POSITIVE_INFINITY
              : -score(fit) - (picked[player] ? FORCE * penalty : promise[player]);
    }
    assignment.solve(cost, SideSearch.ELEVEN, size);
    double total = 0;
    for (int slot = 0; slot < SideSearch.ELEVEN; slot++) {
      total += score(fitIn(slot)) + (picked[playerIn(slot)] ? 0 : promise[playerIn(slot)]);
    }
    return total;
  }

  /** The most promising undecided player whom the last solution placed. */
  int mostPromising(boolean[] undecided, double[] promise) {
    int best = -1;
    for (int slot = 0; slot < SideSearch.ELEVEN; slot++) {
      int player = playerIn(slot);
      best = undecided[player] && (best < 0 || promise[player] > promise[best]) ? player : best;
    }
    return best;
  }

  /** The last solution as a side, given its players and their value before their fits. */
  Eleven eleven(List<PlayerId> players, double value) {
    double worth = value;
    int makeshift = 0;
    for (int slot = 0; slot < SideSearch.ELEVEN; slot++) {
      worth += fitIn(slot).worth();
      makeshift += fitIn(slot).makeshift();
    }
    return new Eleven(players, worth, makeshift);
  }

  double score(Eleven side) {
    return side.value() - penalty * side.makeshift();
  }

  private double score(Fit fit) {
    return fit.worth() - penalty * fit.makeshift();
  }

  private int playerIn(int slot) {
    return assignment.columnOf(slot);
  }

  private Fit fitIn(int slot) {
    return requireNonNull(fits[slot * size + playerIn(slot)]);
  }
}
