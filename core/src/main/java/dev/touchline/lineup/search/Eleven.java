package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Assignment;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A side and its value. The players are in the order of the squad. */
public record Eleven(List<PlayerId> players, double value) {
  public Eleven {
    players = List.copyOf(players);
  }

  /** Who stands where, by the index of his slot, so that the total fit is the greatest. */
  public SortedMap<Integer, PlayerId> arrangedIn(List<Slot> slots) {
    int size = slots.size();
    double[] cost = new double[size * size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        Slot slot = slots.get(column);
        double vacancy = slot.optional() ? 0 : Double.POSITIVE_INFINITY;
        cost[row * size + column] =
            row < players.size()
                ? -slot.fit().getOrDefault(players.get(row), Double.NEGATIVE_INFINITY)
                : vacancy;
      }
    }
    Assignment assignment = new Assignment(size);
    assignment.solve(cost, size, size);
    SortedMap<Integer, PlayerId> arranged = new TreeMap<>();
    for (int row = 0; row < players.size(); row++) {
      arranged.put(assignment.columnOf(row), players.get(row));
    }
    return arranged;
  }
}
