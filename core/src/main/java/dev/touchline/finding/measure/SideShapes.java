package dev.touchline.finding.measure;

import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.space.control.Concession;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.pressing.Pressing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one match shows of a side's shape and its use of space. Whatever needs tracking is empty
 * without it.
 */
public record SideShapes(
    MatchSheet match,
    Side side,
    MatchFormations formations,
    @Nullable Pressing pressing,
    List<Marker> markers,
    List<Concession> concessions,
    @Nullable TeamDisruption disruption) {

  /** Without what depends on the players' velocities. */
  public SideShapes withoutMotion() {
    return new SideShapes(match, side, formations, null, List.of(), List.of(), disruption);
  }
}
