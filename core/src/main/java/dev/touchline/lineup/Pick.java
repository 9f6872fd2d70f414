package dev.touchline.lineup;

import dev.touchline.formation.name.Formation;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * One player of an eleven.
 *
 * @param place where to draw the player, in metres from the centre spot, attacking +x
 * @param minutes played in the latest matches
 * @param standIn whether the player has seldom or never played in that position
 */
public record Pick(Teammate player, String position, Point place, double minutes, boolean standIn) {
  /** From the goalkeeper forwards, each line from left to right. */
  public static List<Pick> of(Arrangement side) {
    List<Pick> picks = new ArrayList<>();
    for (Formation.Slot slot : side.formation().slots()) {
      Candidate player = side.players().get(picks.size());
      picks.add(
          new Pick(
              player.player(),
              slot.position().label(),
              slot.place(),
              player.minutes(),
              !player.versatility().isAtHome(slot.position())));
    }
    return picks;
  }
}
