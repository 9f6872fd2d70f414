package dev.touchline.analysis;

import dev.touchline.Touchline;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.match.TeamId;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.nio.file.Path;
import java.util.List;

/** Ten rounds of the simulated league's events, played once for the tests of selection. */
final class SimulatedLeague {
  static final List<Match> MATCHES =
      new League(10, 0.01, 1200, 7)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();
  static final TeamId NORTHFIELD = MATCHES.get(0).sheet().home().id();
  static final TeamId RIVALS = MATCHES.get(0).sheet().away().id();

  private SimulatedLeague() {}

  static Study study(Path folder, List<Match> matches) {
    Importer.store(folder, matches);
    return Touchline.open(folder).study(Scope.ALL);
  }
}
