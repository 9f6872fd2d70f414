package dev.touchline.match;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One team in one match: starters and bench.
 *
 * @param listedFormation the vendor's own label, such as 4-2-3-1; never an input to ours
 */
public record TeamSheet(
    TeamId id, String name, @Nullable String listedFormation, List<Player> squad) {
  public TeamSheet {
    squad = List.copyOf(squad);
  }

  public List<Player> starters() {
    return squad.stream().filter(Player::starter).toList();
  }

  public Optional<Player> find(PlayerId player) {
    return squad.stream().filter(member -> member.id().equals(player)).findFirst();
  }
}
