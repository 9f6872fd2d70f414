package dev.touchline.backtest;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.match.PlayerId;
import dev.touchline.teamwork.LearntWeights;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One side to guess.
 *
 * @param match what really happened, for scoring only
 * @param players the pool, in order of id
 */
record LineupCase(TeamMatch match, History known, List<PlayerId> players) {
  /** The sides of a round that have a line-up, an earlier one, and eleven players to pick from. */
  static List<LineupCase> of(History.Round round, Pool pool) {
    List<LineupCase> cases = new ArrayList<>();
    for (TeamMatch match : PlayedMatch.sidesOf(round.matches())) {
      List<TeamMatch> earlier = round.known().of(match.team().id());
      if (match.hasLineup() && earlier.stream().anyMatch(TeamMatch::hasLineup)) {
        Set<PlayerId> named = new HashSet<>();
        (pool == Pool.SQUAD ? List.of(match) : earlier)
            .forEach(sheet -> sheet.team().squad().forEach(player -> named.add(player.id())));
        if (named.size() >= SideSearch.ELEVEN) {
          cases.add(new LineupCase(match, round.known(), named.stream().sorted().toList()));
        }
      }
    }
    return cases;
  }

  static List<LineupCase> all(History history, Pool pool, BacktestMode basis) {
    return basis.rounds(history).stream().flatMap(round -> of(round, pool).stream()).toList();
  }

  List<TeamMatch> earlier() {
    return known.of(match.team().id());
  }

  Competition competition() {
    return Competition.of(match.sheet());
  }

  boolean hasEvents() {
    return earlier().stream().anyMatch(played -> played.sheet().hasEvents());
  }

  Valuation valuation(LearntWeights weights) {
    return new Valuation(earlier(), weights.of(competition(), known));
  }

  /** The starters that a side leaves out. */
  int wrong(List<PlayerId> side) {
    return (int) match.starters().stream().filter(starter -> !side.contains(starter)).count();
  }
}
