package dev.touchline.formation.spell;

import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.role.Swap;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.List;

/**
 * One team's shape in one phase, from one change to the next.
 *
 * @param intervals one for each period that it reaches into
 */
public record Spell(
    MatchId match,
    TeamId team,
    Side side,
    ShapeSource source,
    Phase phase,
    List<Interval> intervals,
    PooledShape pooled,
    List<Swap> swaps) {
  public Spell {
    intervals = List.copyOf(intervals);
    swaps = List.copyOf(swaps);
  }

  public String formation() {
    return pooled.formation();
  }
}
