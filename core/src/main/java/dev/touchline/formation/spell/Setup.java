package dev.touchline.formation.spell;

import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.Optional;

/**
 * How a team played from one change to the next.
 *
 * @param intervals one for each period that it reaches into
 * @param spells one for each phase that had enough play
 * @param phases one for each part of open play that had enough
 */
public record Setup(
    MatchId match,
    TeamId team,
    Side side,
    List<Interval> intervals,
    List<Spell> spells,
    List<PhaseShape> phases,
    Style style) {
  public Setup {
    intervals = List.copyOf(intervals);
    spells = List.copyOf(spells);
    phases = List.copyOf(phases);
  }

  public Optional<Spell> spell(Phase phase) {
    return spells.stream().filter(spell -> spell.phase() == phase).findFirst();
  }

  public String formation(Phase phase) {
    return spell(phase).map(Spell::formation).orElse(Naming.UNKNOWN);
  }

  /** On the clock, stoppages included. */
  public double seconds() {
    return intervals.stream().mapToDouble(Interval::duration).sum();
  }

  public List<Move> moves() {
    return spell(Phase.OUT)
        .flatMap(out -> spell(Phase.IN).map(in -> Move.between(out.pooled(), in.pooled())))
        .orElse(List.of());
  }
}
