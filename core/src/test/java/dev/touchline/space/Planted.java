package dev.touchline.space;

import dev.touchline.formation.shape.Phase;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.PlantedSpell;
import dev.touchline.simulation.SimulatedMatch;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import java.util.ArrayList;
import java.util.List;

/** Simulated matches in which the home side may have something planted and the away side not. */
final class Planted {
  static final Tactics PLAIN = Tactics.of(PlantedShape.FOUR_FOUR_TWO);

  private Planted() {}

  static SimulatedMatch match(Tactics home, long seed) {
    return match(TeamPlan.of(1, "Northfield", home), seed);
  }

  static SimulatedMatch match(TeamPlan home, long seed) {
    return Simulator.play(MatchPlan.of(home, TeamPlan.of(2, "Eastmere", PLAIN), seed));
  }

  static List<Defence> defences(SimulatedMatch played, double everySeconds) {
    return Defence.sampled(played.match().tracking(), everySeconds);
  }

  static List<HeldShape> shapes(SimulatedMatch played) {
    List<HeldShape> shapes = new ArrayList<>();
    for (PlantedSpell spell : played.spells()) {
      for (Phase phase : Phase.IN_AND_OUT) {
        PlantedShape shape = spell.tactics().shape(phase == Phase.IN);
        shapes.add(
            new HeldShape(
                spell.side(),
                phase,
                spell.interval(),
                shape.label(),
                shape.roles(phase == Phase.IN)));
      }
    }
    return shapes;
  }
}
