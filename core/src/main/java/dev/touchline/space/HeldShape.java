package dev.touchline.space;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Spell;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The shape that a side held for a stretch of a period.
 *
 * @param roles the outfield places as measured, about their centre, attacking +x
 */
public record HeldShape(
    Side side, Phase phase, Interval interval, String formation, List<Point> roles) {
  public HeldShape {
    roles = List.copyOf(roles);
  }

  /** One for each tracked spell and period. */
  public static List<HeldShape> in(MatchFormations match) {
    List<HeldShape> shapes = new ArrayList<>();
    for (Spell spell : match.isTracked() ? match.spells() : List.<Spell>of()) {
      List<Point> roles = spell.pooled().shape().means();
      for (Interval interval : spell.intervals()) {
        shapes.add(new HeldShape(spell.side(), spell.phase(), interval, spell.formation(), roles));
      }
    }
    return shapes;
  }

  public static Optional<HeldShape> at(List<HeldShape> shapes, Side side, Phase phase, Moment at) {
    return shapes.stream()
        .filter(shape -> shape.side == side && shape.phase == phase && shape.interval.contains(at))
        .findFirst();
  }
}
