package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * A move with the worth of the ball to the acting side before and after it, in goals.
 *
 * @param chance for a pass, the expected goals of the shot that its receiver went on to take; else
 *     0
 * @param reached for a pass, the most of its own end and where its receiver's run or shot took it
 */
public record ValuedMove(
    StateChange move, Action action, double before, double after, double chance, double reached) {
  /** A penalty won or a goal-mouth scramble is one event, and should not make a season. */
  private static final double LARGEST_GAIN = 0.3;

  /** Those of one match, in order. */
  public static List<ValuedMove> among(List<Action> actions, Pitch pitch, MatchModels models) {
    return among(actions, pitch, models.shots().shots(actions, pitch), models.possession());
  }

  @SuppressWarnings("ReferenceEquality") // Most moves start from the very state that the last left.
  static List<ValuedMove> among(
      List<Action> actions, Pitch pitch, List<Shot> shots, PossessionModel model) {
    List<StateChange> moves = Moves.among(actions, pitch);
    double[] xg = Shot.byAction(actions, shots);
    StateRegression threat = StateRegression.threatOf(model);
    double[] before = new double[moves.size()];
    double[] after = new double[moves.size()];
    BallState left = null;
    double leftThreat = 0;
    for (int at = 0; at < after.length; at++) {
      StateChange move = moves.get(at);
      Side side = actions.get(move.action()).side();
      double start = move.from() == left ? leftThreat : threat.at(move.from());
      left = move.to();
      leftThreat = threat.at(left);
      before[at] = move.from().worthTo(side, start);
      after[at] =
          move.kind() == StateChange.Kind.SHOT ? xg[move.action()] : left.worthTo(side, leftThreat);
    }
    List<ValuedMove> valued = new ArrayList<>(moves.size());
    for (int at = 0; at < after.length; at++) {
      StateChange move = moves.get(at);
      Action action = actions.get(move.action());
      int last = endOfReceiversRun(at, moves, actions);
      boolean setsUpShot = last > at && moves.get(last).kind() == StateChange.Kind.SHOT;
      valued.add(
          new ValuedMove(
              move,
              action,
              before[at],
              after[at],
              setsUpShot ? after[last] : 0,
              Math.max(after[at], after[last])));
    }
    return valued;
  }

  /**
   * The last of the carries, take-ons and shot with which a pass's receiver went on; else itself.
   */
  private static int endOfReceiversRun(int pass, List<StateChange> moves, List<Action> actions) {
    PlayerId receiver = actions.get(moves.get(pass).action()).recipient();
    int last = pass;
    while (receiver != null
        && moves.get(last).kind() == StateChange.Kind.ADVANCE
        && last + 1 < moves.size()) {
      StateChange next = moves.get(last + 1);
      Action action = actions.get(next.action());
      boolean goesOn =
          receiver.equals(action.player())
              && action.restart() == Action.Restart.NONE
              && action.type() != Action.Type.PASS
              && (next.kind() == StateChange.Kind.ADVANCE || next.kind() == StateChange.Kind.SHOT);
      if (!goesOn) {
        break;
      }
      last++;
    }
    return last;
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
    return (move.kind() == StateChange.Kind.ADVANCE || move.kind() == StateChange.Kind.BREAKDOWN)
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
    return move.kind() == StateChange.Kind.ADVANCE && action.isCompletedPass();
  }
}
