package dev.touchline.report.team;

import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.role.Filling;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Spell;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who filled each role of a team's shapes, and for how long. */
final class RoleTables {
  /** A player who filled a role for less of its time than this is not listed for it. */
  private static final double SMALLEST_SHARE = 0.1;

  private RoleTables() {}

  /** Roles go line by line from the back, each line from the left. */
  static Listing of(TeamSubject subject, UsualShape usual) {
    PooledShape shape = usual.pooled();
    List<Integer> roles =
        IntStream.range(0, shape.roles().size())
            .boxed()
            .sorted(
                Comparator.comparing((Integer role) -> shape.roles().get(role).line())
                    .thenComparingDouble(role -> -shape.shape().spot(role).y()))
            .toList();
    Table table =
        Table.of(roles)
            .column("Role", role -> shape.roles().get(role).label())
            .column("Players, with their share of the time", role -> fillers(subject, shape, role))
            .build();
    List<Spell> spells =
        subject.rows(subject.study().formations().spells(subject.matches()), Spell::team).stream()
            .filter(
                spell ->
                    spell.phase() == usual.phase() && spell.formation().equals(usual.formation()))
            .toList();
    return new Listing(
        "roles-" + usual.phase(),
        "Who plays where in the "
            + usual.formation()
            + (usual.phase() == Phase.BOTH ? "" : " " + Words.phase(usual.phase())),
        ShapeFigures.swapping(spells, subject.squad()).strip(),
        Width.HALF,
        table);
  }

  private static String fillers(TeamSubject subject, PooledShape shape, int role) {
    List<Filling> fillings = shape.fillings().stream().filter(one -> one.role() == role).toList();
    double seconds = fillings.stream().mapToDouble(Filling::seconds).sum();
    return fillings.stream()
        .filter(one -> one.seconds() >= SMALLEST_SHARE * seconds)
        .sorted(Comparator.comparingDouble(Filling::seconds).reversed())
        .map(
            one ->
                "%s (%s)"
                    .formatted(
                        subject.squad().shortName(one.player()),
                        Words.percent(one.seconds() / seconds)))
        .collect(Collectors.joining(", "));
  }
}
