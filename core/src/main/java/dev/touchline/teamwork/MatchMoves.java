package dev.touchline.teamwork;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.history.PlayerIndex;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.possession.Passage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How the ball went from zone to zone in one match's open play.
 *
 * @param attempts passes, carries and shots from each zone
 * @param goals scored from each zone
 */
public record MatchMoves(
    List<PlayerId> players, List<Move> moves, List<Integer> attempts, List<Integer> goals) {

  /** For the players of a carry, or of a pass whose players are not both known. */
  private static final int NOBODY = -1;

  /** A completed pass or a carry. Players are indexes in the match's list. */
  public record Move(Side side, int passer, int recipient, int fromZone, int toZone) {
    public boolean joinsTwoPlayers() {
      return passer != NOBODY;
    }
  }

  public static MatchMoves of(List<Action> actions) {
    PlayerIndex index = new PlayerIndex();
    List<Move> moves = new ArrayList<>();
    int[] attempts = new int[Zones.COUNT];
    int[] goals = new int[Zones.COUNT];
    for (Action action : actions) {
      if (isPlacedAttempt(action)) {
        int zone = Zones.of(action.x(), action.y());
        attempts[zone]++;
        goals[zone] += action.result() == Result.GOAL ? 1 : 0;
        if (action.result() == Result.SUCCESS) {
          moves.add(move(action, zone, index));
        }
      }
    }
    return new MatchMoves(index.players(), moves, boxed(attempts), boxed(goals));
  }

  private static boolean isPlacedAttempt(Action action) {
    Action.Type type = action.type();
    return (type == Action.Type.PASS || type == Action.Type.CARRY || type == Action.Type.SHOT)
        && action.restart() == Restart.NONE
        && Float.isFinite(action.x() + action.y())
        && (action.result() != Result.SUCCESS || Float.isFinite(action.endX() + action.endY()));
  }

  private static Move move(Action action, int zone, PlayerIndex index) {
    boolean linked = Passage.isLink(action);
    return new Move(
        action.side(),
        linked ? index.enrol(requireNonNull(action.player())) : NOBODY,
        linked ? index.enrol(requireNonNull(action.recipient())) : NOBODY,
        zone,
        Zones.of(action.endX(), action.endY()));
  }

  private static List<Integer> boxed(int[] counts) {
    return Arrays.stream(counts).boxed().toList();
  }
}
