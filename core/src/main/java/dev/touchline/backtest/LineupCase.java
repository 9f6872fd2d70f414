package dev.touchline.backtest;

import dev.touchline.history.Competition;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.prediction.StartCase;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One side to guess.
 *
 * @param match what really happened, for scoring only
 * @param players the pool, in order of id
 */
record LineupCase(TeamMatch match, Lineups then, Pool pool, List<PlayerId> players) {

  static Optional<LineupCase> of(TeamMatch match, Lineups then, Pool pool) {
    TeamId team = match.team().id();
    if (!match.hasLineup() || !then.day().hasLineupOf(team)) {
      return Optional.empty();
    }
    Set<PlayerId> named = new HashSet<>();
    (pool == Pool.SQUAD ? List.of(match) : then.known().of(team))
        .forEach(sheet -> sheet.team().squad().forEach(player -> named.add(player.id())));
    return Optional.of(new LineupCase(match, then, pool, named.stream().sorted().toList()))
        .filter(side -> named.size() >= SideSearch.ELEVEN);
  }

  TeamId team() {
    return match.team().id();
  }

  List<TeamMatch> earlier() {
    return then.known().of(team());
  }

  Competition competition() {
    return Competition.of(match.sheet());
  }

  boolean hasEvents() {
    return earlier().stream().anyMatch(played -> played.sheet().hasEvents());
  }

  Valuation valuation() {
    return then.valuation(team());
  }

  /** A named squad overrules whatever was thought of absences. */
  StartCase startCase() {
    TeamState state = then.day().team(team());
    StartCase choice = pool == Pool.SQUAD ? null : StartCase.before(state, players);
    return choice != null && choice.size() >= SideSearch.ELEVEN
        ? choice
        : new StartCase(state, pool, players);
  }

  /** The starters that a side leaves out. */
  int wrong(List<PlayerId> side) {
    return (int) match.starters().stream().filter(starter -> !side.contains(starter)).count();
  }
}
