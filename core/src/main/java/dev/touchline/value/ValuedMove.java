package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import java.util.ArrayList;
import java.util.List;

/**
 * A move with the worth of the ball to the acting side before and after it, in goals.
 *
 * @param chance for a pass, the expected goals of the shot that its receiver went on to take; else
 *     0
 */
public record ValuedMove(Move move, Action action, double before, double after, double chance) {
  /** A penalty won or a goal-mouth scramble is one event, and should not make a season. */
  private static final double LARGEST_GAIN = 0.3;

  /** Those of one match, in order. */
  public static List<ValuedMove> among(List<Action> actions, Pitch pitch, MatchModels models) {
    return among(actions, pitch, models.shots().shots(actions, pitch), models.possession());
  }

  static List<ValuedMove> among(
      List<Action> actions, Pitch pitch, List<Shot> shots, PossessionModel model) {
    List<Move> moves = Moves.among(actions, pitch);
    double[] xg = Shot.byAction(actions, shots);
    Surface threat = Surface.threatOf(model);
    List<ValuedMove> valued = new ArrayList<>(moves.size());
    for (int at = 0; at < moves.size(); at++) {
      Move move = moves.get(at);
      Action action = actions.get(move.action());
      double before = threat.worth(move.from(), action.side());
      double after =
          move.kind() == Move.Kind.SHOT
              ? xg[move.action()]
              : threat.worth(move.to(), action.side());
      valued.add(new ValuedMove(move, action, before, after, chanceFrom(at, moves, actions, xg)));
    }
    return valued;
  }

  private static double chanceFrom(int at, List<Move> moves, List<Action> actions, double[] xg) {
    Action pass = actions.get(moves.get(at).action());
    if (moves.get(at).kind() != Move.Kind.ADVANCE || pass.recipient() == null) {
      return 0;
    }
    for (Move next : moves.subList(at + 1, moves.size())) {
      Action action = actions.get(next.action());
      boolean stillOnBall =
          pass.recipient().equals(action.player())
              && action.restart() == Action.Restart.NONE
              && action.type() != Action.Type.PASS;
      if (!stillOnBall || next.kind() != Move.Kind.ADVANCE) {
        return stillOnBall ? xg[next.action()] : 0;
      }
    }
    return 0;
  }

  /** The action's place among the match's. */
  public int index() {
    return move.action();
  }

  double change() {
    return after - before;
  }

  /** Whether the side in possession made it in open play, and it is no shot. */
  boolean isOpenPlay() {
    return (move.kind() == Move.Kind.ADVANCE || move.kind() == Move.Kind.BREAKDOWN)
        && action.restart() == Action.Restart.NONE;
  }

  double gain() {
    return isOpenPlay() ? capped(change()) : 0;
  }

  /** A change in threat as a gain: never below 0, and at most that of one big chance. */
  public static double capped(double change) {
    return Math.max(0, Math.min(LARGEST_GAIN, change));
  }

  public boolean isCompletedPass() {
    return move.kind() == Move.Kind.ADVANCE && action.isCompletedPass();
  }

  /** What a completed pass and its receiver made of the ball: the shot's chance, if it is more. */
  public double reached() {
    return Math.max(after, chance);
  }
}
