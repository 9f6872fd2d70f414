package dev.touchline.space.chance;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The chances that a team made in an attacking shape, or conceded in a defending one. */
public record ShapeChances(
    TeamId team, Phase phase, String formation, int matches, Chances chances) {

  /** By team and phase, the most used shape first. */
  public static List<ShapeChances> of(List<Matchup> matchups) {
    List<ShapeChances> rows = new ArrayList<>();
    for (Phase phase : Phase.IN_AND_OUT) {
      matchups.stream()
          .collect(Collectors.groupingBy(matchup -> Key.of(matchup, phase)))
          .forEach(
              (key, met) ->
                  rows.add(
                      new ShapeChances(
                          key.team,
                          phase,
                          key.formation,
                          Matchup.matchesIn(met),
                          Matchup.chancesIn(met))));
    }
    rows.sort(
        Comparator.comparing(ShapeChances::team)
            .thenComparing(ShapeChances::phase)
            .thenComparingDouble(row -> -row.chances.minutes())
            .thenComparing(ShapeChances::formation));
    return rows;
  }

  private record Key(TeamId team, String formation) {
    static Key of(Matchup matchup, Phase phase) {
      return phase == Phase.IN
          ? new Key(matchup.attackers(), matchup.attackingShape())
          : new Key(matchup.defenders(), matchup.defendingShape());
    }
  }
}
