package dev.touchline.teamwork;

import dev.touchline.history.SharedTime;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.teamwork.MatchRuns.Run;
import dev.touchline.value.Enough;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The frequency of ordered sets of more than two players (the paper's section 5.2). */
public final class Chains {
  private Chains() {}

  private record Sums(Tally occurrences, double goals) {
    Sums plus(Sums other) {
      return new Sums(occurrences.plus(other.occurrences), goals + other.goals);
    }
  }

  /** Every chain of {@code length} players in one team's matches, in the order first seen. */
  public static List<Chain> of(
      List<TeamMatch> matches,
      Function<MatchId, MatchRuns> runsOf,
      int length,
      OutcomeWeights weights) {
    Map<List<PlayerId>, Sums> chains = new LinkedHashMap<>();
    for (TeamMatch match : matches) {
      MatchRuns runs = runsOf.apply(match.sheet().id());
      for (Run run : runs.runs()) {
        if (run.side() == match.side()) {
          List<PlayerId> players = run.players().stream().map(runs.players()::get).toList();
          for (int start = 0; start + length <= players.size(); start++) {
            chains.merge(
                players.subList(start, start + length),
                new Sums(run.outcome().once(), run.goalsAdded(start, start + length - 1)),
                Sums::plus);
          }
        }
      }
    }
    SharedTime time = new SharedTime(matches);
    double least = Enough.CHAIN_RUNS.least(chains.values(), sums -> sums.occurrences.total());
    List<Chain> all = new ArrayList<>();
    chains.forEach(
        (players, sums) ->
            all.add(
                new Chain(
                    time.team(),
                    players.stream().map(time::named).toList(),
                    sums.occurrences,
                    weights.valueOf(sums.occurrences),
                    sums.goals,
                    sums.occurrences.total() >= least)));
    return all;
  }
}
