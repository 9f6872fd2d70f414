package dev.touchline.space.chance;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The chances that one attacking shape made against one defending shape, whoever held them. */
public record PairingChances(
    String attackingShape, String defendingShape, int matches, Chances chances) {

  /** The pairing that was seen for longest comes first. */
  public static List<PairingChances> of(List<Matchup> matchups) {
    return matchups.stream()
        .collect(Collectors.groupingBy(met -> List.of(met.attackingShape(), met.defendingShape())))
        .values()
        .stream()
        .map(
            met ->
                new PairingChances(
                    met.get(0).attackingShape(),
                    met.get(0).defendingShape(),
                    Matchup.matchesIn(met),
                    Matchup.chancesIn(met)))
        .sorted(
            Comparator.comparingDouble((PairingChances row) -> -row.chances.minutes())
                .thenComparing(PairingChances::attackingShape)
                .thenComparing(PairingChances::defendingShape))
        .toList();
  }
}
