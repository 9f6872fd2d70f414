package dev.touchline.teamwork;

import dev.touchline.feed.Match;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.TeamId;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.util.List;

/** Fifteen rounds of the simulated league's events, played once for all tests. */
public final class SimulatedSeason {
  public static final List<Match> MATCHES =
      new League(15, 0.01, 2700, 7)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();
  public static final History HISTORY =
      new History(
          MATCHES.stream()
              .map(match -> new PlayedMatch(match.sheet(), PlayCounter.count(match.actions())))
              .toList());
  public static final TeamId NORTHFIELD = MATCHES.get(0).sheet().home().id();

  private SimulatedSeason() {}
}
