package dev.touchline.lineup;

import dev.touchline.history.Teammate;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Estimate;
import java.util.List;

/**
 * A picked side, and how it differs from the side that it is compared with.
 *
 * @param gain its value less the other side's, in the objective's units
 * @param goals the same in goals a match, whatever the objective
 */
public record Lineup(
    Arrangement side, double gain, Estimate goals, List<Teammate> in, List<Teammate> out) {

  /** From the goalkeeper forwards, each line from left to right. */
  public List<Pick> picks() {
    return Pick.of(side);
  }

  public List<PlayerId> players() {
    return side.ids();
  }

  public String formation() {
    return side.formation().name();
  }

  public double value() {
    return side.value();
  }

  /** Whether anyone in it is out of position or untried. */
  public boolean isMakeshift() {
    return side.makeshift() > 0;
  }

  /** Whether the evidence can tell it from the other side. */
  public boolean isDistinct() {
    return goals.low() > 0 || goals.high() < 0;
  }
}
