package dev.touchline.formation.position;

import dev.touchline.formation.name.Formation;
import dev.touchline.match.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A full formation that a team has used.
 *
 * @param matches in how many it was the one held longest
 * @param minutes over all matches
 */
public record UsualFormation(Formation formation, int matches, double minutes) {
  /** The one that led in most matches first. Takes the team's own side of each match. */
  public static List<UsualFormation> among(List<MatchPositions> sides) {
    Map<String, Double> minutes = new TreeMap<>();
    Map<String, Integer> led = new HashMap<>();
    for (MatchPositions side : sides) {
      Map<String, Double> held = new TreeMap<>();
      for (PositionStint stint : side.stints()) {
        if (stint.position() == Position.GOALKEEPER) {
          held.merge(stint.formation(), stint.minutes(), Double::sum);
        }
      }
      held.keySet().removeIf(name -> Formation.named(name).filter(Formation::isFullSide).isEmpty());
      held.forEach((name, played) -> minutes.merge(name, played, Double::sum));
      held.entrySet().stream()
          .max(Map.Entry.comparingByValue())
          .ifPresent(longest -> led.merge(longest.getKey(), 1, Integer::sum));
    }
    List<UsualFormation> used = new ArrayList<>();
    minutes.forEach(
        (name, played) ->
            used.add(new UsualFormation(Formation.parse(name), led.getOrDefault(name, 0), played)));
    used.sort(
        Comparator.comparingInt(UsualFormation::matches)
            .thenComparingDouble(UsualFormation::minutes)
            .reversed());
    return used;
  }
}
