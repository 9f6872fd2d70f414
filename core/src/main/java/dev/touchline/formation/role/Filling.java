package dev.touchline.formation.role;

import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The seconds of play that a player spent in a role.
 *
 * @param role an index into the shape's spots
 */
public record Filling(int role, PlayerId player, double seconds) {
  /** One for each role and player, by role and then longest first. */
  public static List<Filling> summed(List<Filling> fillings) {
    Map<Integer, Map<PlayerId, Double>> sums = new TreeMap<>();
    for (Filling each : fillings) {
      sums.computeIfAbsent(each.role, role -> new TreeMap<>())
          .merge(each.player, each.seconds, Double::sum);
    }
    List<Filling> summed = new ArrayList<>();
    sums.forEach(
        (role, players) ->
            players.forEach((player, seconds) -> summed.add(new Filling(role, player, seconds))));
    summed.sort(Comparator.comparingInt(Filling::role).thenComparingDouble(each -> -each.seconds));
    return summed;
  }
}
