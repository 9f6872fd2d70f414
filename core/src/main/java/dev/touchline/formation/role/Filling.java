package dev.touchline.formation.role;

import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The seconds of play that a player spent in a role.
 *
 * @param role an index into the shape's spots
 */
public record Filling(int role, PlayerId player, double seconds) {
  /** The usual player of each role, nobody twice; empty with fewer players than roles. */
  public static List<PlayerId> usualPlayers(List<Filling> fillings, int roles) {
    List<PlayerId> squad = fillings.stream().map(Filling::player).distinct().toList();
    if (roles == 0 || squad.size() < roles) {
      return List.of();
    }
    double[] spent = new double[roles * squad.size()];
    for (Filling each : fillings) {
      spent[each.role * squad.size() + squad.indexOf(each.player)] += each.seconds;
    }
    return IntStream.of(RoleAssignment.usual(spent, roles)).mapToObj(squad::get).toList();
  }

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
