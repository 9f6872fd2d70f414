package dev.touchline.teamwork;

import dev.touchline.event.Action;
import dev.touchline.history.PlayerIndex;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.possession.Outcome;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import java.util.ArrayList;
import java.util.List;

/** A match's runs of passes that are long enough to hold a chain. */
public record MatchRuns(List<PlayerId> players, List<Run> runs) {
  public static final int SHORTEST_CHAIN = 3;

  /** Players, by their index in the match's list, who passed the ball along without a break. */
  public record Run(Side side, Outcome outcome, List<Integer> players) {}

  public static MatchRuns of(List<Action> actions) {
    PlayerIndex index = new PlayerIndex();
    List<Run> runs = new ArrayList<>();
    for (Passage passage : Passages.split(actions)) {
      for (List<PlayerId> run : passage.runs()) {
        if (run.size() >= SHORTEST_CHAIN) {
          runs.add(
              new Run(passage.side(), passage.outcome(), run.stream().map(index::enrol).toList()));
        }
      }
    }
    return new MatchRuns(index.players(), runs);
  }
}
