package dev.touchline.teamwork;

import dev.touchline.history.SharedTime;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.teamwork.MatchRuns.Run;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The frequency of ordered sets of more than two players (the paper's section 5.2). */
public final class Chains {
  private Chains() {}

  /** One team's most valuable chains of {@code length} players, best first. */
  public static List<Chain> best(
      List<TeamMatch> matches,
      Function<MatchId, MatchRuns> runsOf,
      int length,
      OutcomeWeights weights,
      int limit) {
    Map<List<PlayerId>, Tally> counts = new LinkedHashMap<>();
    for (TeamMatch match : matches) {
      MatchRuns runs = runsOf.apply(match.sheet().id());
      for (Run run : runs.runs()) {
        if (run.side() == match.side()) {
          List<PlayerId> players = run.players().stream().map(runs.players()::get).toList();
          for (int start = 0; start + length <= players.size(); start++) {
            counts.merge(players.subList(start, start + length), run.outcome().once(), Tally::plus);
          }
        }
      }
    }
    SharedTime time = new SharedTime(matches);
    return counts.entrySet().stream()
        .sorted(Comparator.comparingDouble(entry -> -weights.valueOf(entry.getValue())))
        .limit(limit)
        .map(
            entry ->
                new Chain(
                    time.team(),
                    entry.getKey().stream().map(time::named).toList(),
                    entry.getValue(),
                    weights.valueOf(entry.getValue())))
        .toList();
  }
}
