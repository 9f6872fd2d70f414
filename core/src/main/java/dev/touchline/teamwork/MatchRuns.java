package dev.touchline.teamwork;

import dev.touchline.event.Action;
import dev.touchline.history.PlayerIndex;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.possession.Outcome;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import dev.touchline.value.ValuedMove;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;

/** A match's runs of passes that are long enough to hold a chain. */
public record MatchRuns(List<PlayerId> players, List<Run> runs) {
  public static final int SHORTEST_CHAIN = 3;

  /**
   * Players, by their index in the match's list, who passed the ball along without a break.
   *
   * @param before the threat before each pass; NaN where it has no place
   * @param reached the threat after each, with its receiver's run or shot
   */
  public record Run(
      Side side, Outcome outcome, List<Integer> players, List<Float> before, List<Float> reached) {
    /** What the passes from one of its players to a later one added; never below 0. */
    double goalsAdded(int first, int last) {
      double change = reached.get(last - 1) - before.get(first);
      return Double.isNaN(change) ? 0 : ValuedMove.capped(change);
    }
  }

  /** The moves are those of the same actions. */
  public static MatchRuns of(List<Action> actions, List<ValuedMove> moves) {
    IdentityHashMap<Action, ValuedMove> valued = new IdentityHashMap<>();
    moves.stream()
        .filter(ValuedMove::isCompletedPass)
        .forEach(move -> valued.put(move.action(), move));
    PlayerIndex index = new PlayerIndex();
    List<Run> runs = new ArrayList<>();
    for (Passage passage : Passages.split(actions)) {
      Iterator<Action> passes = passage.passes().iterator();
      for (List<PlayerId> run : passage.runs()) {
        List<Float> before = new ArrayList<>();
        List<Float> reached = new ArrayList<>();
        while (before.size() < run.size() - 1) {
          ValuedMove pass = valued.get(passes.next());
          before.add(pass == null ? Float.NaN : (float) pass.before());
          reached.add(pass == null ? Float.NaN : (float) pass.reached());
        }
        if (run.size() >= SHORTEST_CHAIN) {
          List<Integer> players = run.stream().map(index::enrol).toList();
          runs.add(new Run(passage.side(), passage.outcome(), players, before, reached));
        }
      }
    }
    return new MatchRuns(index.players(), runs);
  }
}
