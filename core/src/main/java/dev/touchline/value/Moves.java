package dev.touchline.value;

import static dev.touchline.event.Qualifiers.yes;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.Turnover;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the ball through a match, from each action on the ball to the next, and says which action
 * made each change in its state. It needs no model.
 */
final class Moves {
  private static final int NONE = -1;

  private final List<Action> actions;
  private final Pitch pitch;
  private final List<StateChange> moves = new ArrayList<>();

  /** An action by the side in possession, with the state that it would start from if fresh. */
  private record OnBall(int index, Action action, BallState start) {}

  private Moves(List<Action> actions, Pitch pitch) {
    this.actions = actions;
    this.pitch = pitch;
  }

  static List<StateChange> among(List<Action> actions, Pitch pitch) {
    Moves walk = new Moves(actions, pitch);
    List<OnBall> touches = walk.onBall();
    BallState ball = null;
    for (int at = 0; at < touches.size(); at++) {
      OnBall touch = touches.get(at);
      OnBall next = at + 1 < touches.size() ? touches.get(at + 1) : null;
      boolean goesOn = next != null && next.action.period() == touch.action.period();
      ball = walk.follow(touch, ball == null ? touch.start : ball, goesOn ? next : null);
    }
    return walk.moves;
  }

  private List<OnBall> onBall() {
    List<OnBall> touches = new ArrayList<>();
    int index = 0;
    for (PossessionChain chain : PossessionChain.split(actions)) {
      for (Action action : chain.play()) {
        if (chain.isOnBall(action)) {
          boolean counter =
              chain.afterTurnover()
                  && action.seconds() - chain.first().seconds() < Turnover.COUNTER_SECONDS;
          BallState start =
              new BallState(
                  action.side(), placeOf(action), action.restart(), counter, false, false);
          if (start.place().isKnown()) {
            touches.add(new OnBall(index, action, start));
          }
        }
        index++;
      }
    }
    return touches;
  }

  private GoalView placeOf(Action action) {
    return action.restart() == Restart.GOAL_KICK
        ? new GoalView(pitch.length() - PenaltyArea.GOAL_AREA_DEPTH, 0)
        : GoalView.from(action.x(), action.y(), pitch);
  }

  /** Adds the moves up to the next touch, and returns the state that carries on to it, if any. */
  private @Nullable BallState follow(OnBall touch, BallState from, @Nullable OnBall next) {
    Action action = touch.action;
    if (action.type() == Action.Type.SHOT) {
      moves.add(new StateChange(touch.index, StateChange.Kind.SHOT, from, from));
      return null;
    }
    boolean completed = action.result() == Result.SUCCESS;
    BallState held = completed ? arrival(touch, from, next) : from;
    if (completed) {
      moves.add(new StateChange(touch.index, StateChange.Kind.ADVANCE, from, held));
    }
    if (next == null || next.start.restart() == Restart.KICK_OFF) {
      return null;
    }
    if (completed && next.start.side() == action.side() && next.start.restart() == Restart.NONE) {
      return afterTakeOn(touch, held, next);
    }
    if (action.result() != Result.UNKNOWN) {
      add(
          completed ? lastHolder(touch, next) : touch.index,
          StateChange.Kind.BREAKDOWN,
          held,
          next.start);
      add(defender(touch, next), StateChange.Kind.DEFENCE, held, next.start);
    }
    return null;
  }

  private BallState arrival(OnBall touch, BallState from, @Nullable OnBall next) {
    Action action = touch.action;
    GoalView end = GoalView.from(action.endX(), action.endY(), pitch);
    boolean pass = action.type() == Action.Type.PASS;
    if (!end.isKnown()) {
      boolean received = pass && next != null && next.start.side() == action.side();
      end = received && next != null ? next.start.place() : touch.start.place();
    }
    return new BallState(
        action.side(),
        end,
        Restart.NONE,
        touch.start.counter(),
        pass && action.qualifiers().height() == Qualifiers.Height.HIGH,
        pass ? yes(action.qualifiers().isThroughBall()) : from.pastDefender());
  }

  private BallState afterTakeOn(OnBall touch, BallState held, OnBall next) {
    for (int index = next.index - 1; index > touch.index; index--) {
      Action duel = actions.get(index);
      if (duel.qualifiers().subtype() == Qualifiers.Subtype.TAKE_ON
          && duel.side() == held.side()
          && duel.result() == Result.SUCCESS) {
        BallState past =
            new BallState(
                held.side(), next.start.place(), Restart.NONE, held.counter(), false, true);
        moves.add(new StateChange(index, StateChange.Kind.ADVANCE, held, past));
        return past;
      }
    }
    return held;
  }

  /** The side's last action before play broke down. */
  private int lastHolder(OnBall touch, OnBall next) {
    for (int index = next.index - 1; index > touch.index; index--) {
      Action action = actions.get(index);
      if (action.side() == touch.action.side() && involvesPlayer(action)) {
        return index;
      }
    }
    return touch.index;
  }

  /** The opponents' foul, else their first intervention, else the touch that took the ball. */
  private int defender(OnBall touch, OnBall next) {
    Side defence = touch.action.side().opponent();
    int first = NONE;
    for (int index = touch.index + 1; index < next.index; index++) {
      Action action = actions.get(index);
      if (action.side() == defence && action.type() == Action.Type.FOUL && action.stopsPlay()) {
        return index;
      }
      boolean lostDuel = action.type() == Action.Type.DUEL && action.result() != Result.SUCCESS;
      if (first == NONE && action.side() == defence && involvesPlayer(action) && !lostDuel) {
        first = index;
      }
    }
    boolean regained = next.start.side() == defence && next.start.restart() == Restart.NONE;
    return first == NONE && regained ? next.index : first;
  }

  private static boolean involvesPlayer(Action action) {
    return action.type() != Action.Type.PRESSURE && action.type() != Action.Type.STOPPAGE;
  }

  private void add(int action, StateChange.Kind kind, BallState from, BallState to) {
    if (action != NONE) {
      moves.add(new StateChange(action, kind, from, to));
    }
  }
}
