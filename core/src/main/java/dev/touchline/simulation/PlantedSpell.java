package dev.touchline.simulation;

import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.List;

/**
 * The truth about a stretch of a period in which a side kept its tactics and its players.
 *
 * @param players the outfield players in the order of their roles
 */
public record PlantedSpell(Side side, Interval interval, Tactics tactics, List<PlayerId> players) {
  public PlantedSpell {
    players = List.copyOf(players);
  }
}
