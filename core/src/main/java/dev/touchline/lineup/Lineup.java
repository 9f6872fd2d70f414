package dev.touchline.lineup;

import dev.touchline.history.Teammate;
import dev.touchline.match.PlayerId;
import java.util.List;

/**
 * A picked side, and how it differs from the side that it is compared with.
 *
 * @param picks from the goalkeeper forwards, each row from left to right
 * @param gain its value less the other side's
 */
public record Lineup(
    List<Pick> picks, double value, double gain, List<Teammate> in, List<Teammate> out) {
  public List<PlayerId> players() {
    return picks.stream().map(pick -> pick.player().id()).toList();
  }
}
