package dev.touchline.formation.spell;

import dev.touchline.formation.name.Naming;
import dev.touchline.formation.position.PositionStint;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How a team played from one change to the next.
 *
 * @param intervals one for each period that it reaches into
 * @param spells one for each phase that had enough play
 * @param phases one for each part of open play that had enough; from tracking only
 * @param positions who had which role of the {@link #main} shape, and when
 */
public record Setup(
    MatchId match,
    TeamId team,
    Side side,
    List<Interval> intervals,
    List<Spell> spells,
    List<PhaseShape> phases,
    List<PositionStint> positions,
    Style style) {
  public Setup {
    intervals = List.copyOf(intervals);
    spells = List.copyOf(spells);
    phases = List.copyOf(phases);
    positions = List.copyOf(positions);
  }

  public Optional<Spell> spell(Phase phase) {
    return spells.stream().filter(spell -> spell.phase() == phase).findFirst();
  }

  /** The overall shape; from tracking the defending one, which is steadier than the attacking. */
  public Spell main() {
    return main(spells);
  }

  static Spell main(List<Spell> spells) {
    return Collections.max(spells, Comparator.comparing(Spell::phase));
  }

  public ShapeSource source() {
    return main().source();
  }

  /** The phase's own spell from tracking, and otherwise the overall one. */
  public Optional<Spell> shape(Phase phase) {
    return spell(Phase.BOTH).or(() -> spell(phase));
  }

  /** The name of {@link #shape}. */
  public String formation(Phase phase) {
    return shape(phase).map(Spell::formation).orElse(Naming.UNKNOWN);
  }

  public Optional<PooledShape> in(GamePhase part) {
    return phases.stream()
        .filter(one -> one.gamePhase() == part)
        .map(PhaseShape::pooled)
        .findFirst();
  }

  public Moment from() {
    return intervals.get(0).from();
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
