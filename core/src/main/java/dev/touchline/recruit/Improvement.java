package dev.touchline.recruit;

import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What one signing would do for a team's best eleven.
 *
 * @param side the best side with the signing, against the best without
 * @param position where the signing would play in it
 * @param againstDeparted goals a match against the side that has the player to be replaced; NaN if
 *     nobody is
 * @param chemistry the goals per 90 minutes that passes with the other ten are predicted to add
 */
public record Improvement(
    Prospect player, Lineup side, Position position, double againstDeparted, double chemistry) {
  /**
   * Empty if the signing would not get into the side.
   *
   * @param squad the team as it will be, without any player who is to be replaced
   * @param best its best side
   * @param present the best side with that player, if there is one
   */
  public static Optional<Improvement> of(
      Prospect player,
      Signing signing,
      Selector squad,
      Lineup best,
      Optional<Lineup> present,
      ToDoubleFunction<PlayerId> withTeammate) {
    Selector strengthened = squad.with(signing);
    Lineup side = strengthened.compare(strengthened.best(), best);
    int slot = side.players().indexOf(player.id());
    return slot < 0
        ? Optional.empty()
        : Optional.of(
            new Improvement(
                player,
                side,
                side.side().position(slot),
                present.map(now -> side.value() - now.value()).orElse(Double.NaN),
                side.players().stream()
                    .filter(mate -> !mate.equals(player.id()))
                    .mapToDouble(withTeammate)
                    .filter(Double::isFinite)
                    .sum()));
  }
}
