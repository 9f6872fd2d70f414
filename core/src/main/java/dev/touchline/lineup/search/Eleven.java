package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Assignment;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A side and its value. The players are in the order of the squad.
 *
 * @param makeshift the sum over its players, as in {@link Fit}
 */
public record Eleven(List<PlayerId> players, double value, int makeshift) {
  // Far apart, so that each decides only where the one before is level.
  private static final double MAKESHIFT = 1e3;
  private static final double EASE = 1e-6;

  public Eleven {
    players = List.copyOf(players);
  }

  /** Who stands in each of eleven slots, which the players must be able to fill. */
  public static List<PlayerId> arranged(List<PlayerId> players, List<Slot> slots) {
    int size = slots.size();
    double[] cost = new double[size * size];
    for (int cell = 0; cell < cost.length; cell++) {
      Fit fit = slots.get(cell / size).fits().get(players.get(cell % size));
      cost[cell] =
          fit == null
              ? Double.POSITIVE_INFINITY
              : MAKESHIFT * fit.makeshift() - fit.worth() - EASE * fit.ease();
    }
    Assignment assignment = new Assignment(size);
    assignment.solve(cost, size, size);
    return IntStream.of(assignment.columns()).mapToObj(players::get).toList();
  }
}
