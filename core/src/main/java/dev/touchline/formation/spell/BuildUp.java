package dev.touchline.formation.spell;

import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.FormationFamily;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.name.Role;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Line;
import dev.touchline.match.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;

/**
 * Finds a back four that builds up with three: one full-back stays deep and narrow beside the
 * centre-backs, or a holding midfielder drops between them.
 */
final class BuildUp {
  /** Metres ahead of the centre-backs. A full-back is usually 14 ahead and a holder 12. */
  private static final double FULL_BACK_DEPTH = 8;

  private static final double HOLDER_DEPTH = 5;

  /** Metres from the long axis. A full-back is usually at 24 and a wide centre-back at 18. */
  private static final double NARROW = 21;

  /** Metres by which a border is itself in doubt. */
  private static final double BORDER_SIGMA = 1;

  private static final int FEWEST_TOUCHES = 15;
  private static final int BASE = 3;
  private static final NormalDistribution NORMAL = new NormalDistribution();

  private BuildUp() {}

  /** Takes each outfield role's touches before the final third. */
  static Optional<Naming> of(Formation formation, List<Scatter> places) {
    List<Role> roles = formation.outfieldRoles();
    if (!formation.isFullSide()
        || formation.family() == FormationFamily.BACK_THREE
        || places.stream().anyMatch(place -> place.count() == 0)) {
      return Optional.empty();
    }
    List<Integer> all = IntStream.range(0, roles.size()).boxed().toList();
    List<Integer> base = new ArrayList<>(all);
    base.removeIf(role -> roles.get(role).position() != Position.CENTRE_BACK);
    double back =
        base.stream().mapToDouble(role -> places.get(role).spot().x()).average().orElseThrow();
    double[] joins =
        all.stream().mapToDouble(role -> joins(roles.get(role), places.get(role), back)).toArray();
    int third = Collections.max(all, Comparator.comparingDouble(role -> joins[role]));
    double probability =
        all.stream()
            .mapToDouble(role -> role == third ? joins[role] : 1 - joins[role])
            .reduce(1, (a, b) -> a * b);
    if (probability <= 0.5) {
      return Optional.empty();
    }
    base.add(third);
    return Optional.of(name(formation, places, base, probability));
  }

  /** The chance that a role stands in the centre-backs' line. */
  private static double joins(Role role, Scatter touches, double back) {
    boolean fullBack = role.line() == Line.DEFENCE && role.position().flank() != 0;
    boolean holder =
        role.position() == Position.DEFENSIVE_MIDFIELDER
            || role.position() == Position.CENTRAL_MIDFIELDER;
    if (touches.count() < FEWEST_TOUCHES || !(fullBack || holder)) {
      return 0;
    }
    Spot spot = touches.spot();
    // Each time on the ball gives two touches, and the centre-backs' depth is uncertain too.
    double occasions = touches.count() / 2.0;
    double deep =
        below(
            fullBack ? FULL_BACK_DEPTH : HOLDER_DEPTH,
            spot.x() - back,
            1.5 * spot.spread().xx() / occasions);
    return fullBack
        ? deep * below(NARROW, Math.abs(spot.y()), spot.spread().yy() / occasions)
        : deep;
  }

  private static double below(double border, double value, double variance) {
    return NORMAL.cumulativeProbability(
        (border - value) / Math.sqrt(variance + BORDER_SIGMA * BORDER_SIGMA));
  }

  /** The other seven make two lines, parted where their depths leave the widest gap. */
  private static Naming name(
      Formation formation, List<Scatter> places, List<Integer> base, double probability) {
    ToDoubleFunction<Integer> depth = role -> places.get(role).spot().x();
    List<Integer> ahead =
        IntStream.range(0, places.size())
            .boxed()
            .filter(role -> !base.contains(role))
            .sorted(Comparator.comparingDouble(depth))
            .toList();
    int middle =
        Collections.max(
            List.of(2, 3, 4, 5),
            Comparator.comparingDouble(
                size ->
                    depth.applyAsDouble(ahead.get(size))
                        - depth.applyAsDouble(ahead.get(size - 1))));
    List<Role> roles = new ArrayList<>();
    for (Role role : formation.outfieldRoles()) {
      int rank = ahead.indexOf(roles.size());
      roles.add(
          new Role(
              role.label(),
              rank < 0 ? Line.DEFENCE : rank < middle ? Line.MIDFIELD : Line.ATTACK,
              role.position()));
    }
    String name = BASE + "-" + middle + "-" + (ahead.size() - middle);
    return new Naming(name, probability, formation.name(), 1 - probability, roles);
  }
}
