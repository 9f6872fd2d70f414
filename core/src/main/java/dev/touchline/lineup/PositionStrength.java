package dev.touchline.lineup;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.List;
import java.util.Optional;

/**
 * How strong and how well covered one position of the best side is.
 *
 * @param againstTypical the threat that its player creates with the other ten, over that of typical
 *     players in the same places; 1 is average, and NaN stands for a goalkeeper
 * @param without the best side if the player were out, unless none could be fielded
 */
public record PositionStrength(Pick pick, double againstTypical, Optional<Lineup> without) {
  static PositionStrength of(Pick pick, List<PairChemistry> links, Optional<Lineup> without) {
    PlayerId player = pick.player().id();
    List<PairChemistry> own =
        links.stream()
            .filter(pair -> pair.first().id().equals(player) || pair.second().id().equals(player))
            .toList();
    double ratio =
        own.stream().mapToDouble(pair -> pair.per90().value()).sum()
            / own.stream().mapToDouble(PairChemistry::typical).sum();
    boolean keeper = pick.position().equals(Position.GOALKEEPER.label());
    return new PositionStrength(pick, keeper ? Double.NaN : ratio, without);
  }
}
