package dev.touchline.lineup.squad;

import dev.touchline.formation.name.Formation;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.position.UsualFormation;
import java.util.List;
import java.util.stream.Stream;

/**
 * A formation that a side may be picked in.
 *
 * @param share of the team's latest matches, against 1 for the formation that it used most
 */
public record FormationUse(Formation formation, double share) {
  /** For a team whose shapes are not known. */
  public static final List<FormationUse> COMMON =
      Stream.of("4-2-3-1", "4-3-3", "4-4-2", "3-5-2", "3-4-3")
          .map(name -> new FormationUse(Formation.parse(name), 1))
          .toList();

  private static final int LATEST_MATCHES = 12;

  /** Rarer than this, a formation is an experiment or a misreading. */
  private static final double RAREST = 0.3;

  /** One that the user names, which the team may or may not have used. */
  public static FormationUse of(String name, List<FormationUse> used) {
    Formation formation = Formation.parse(name);
    return used.stream()
        .filter(use -> use.formation.equals(formation))
        .findFirst()
        .orElse(new FormationUse(formation, 0));
  }

  /** From a team's own side of each match, earliest first. The most used comes first. */
  static List<FormationUse> among(List<MatchPositions> sides) {
    List<UsualFormation> used =
        UsualFormation.among(
            sides.subList(Math.max(0, sides.size() - LATEST_MATCHES), sides.size()));
    List<FormationUse> uses =
        used.stream()
            .map(
                one ->
                    new FormationUse(
                        one.formation(), (double) one.matches() / used.get(0).matches()))
            .filter(use -> use.share >= RAREST)
            .toList();
    return uses.isEmpty() ? COMMON : uses;
  }
}
