package dev.touchline.possession;

import dev.touchline.event.Action;
import dev.touchline.match.Interval;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * One side's possession, as events show it. Unlike a {@link Passage} it lasts through rebounds,
 * clearances and stray passes, until the opponents control the ball or play stops.
 *
 * @param first the action with which the side took the ball or put it in play
 * @param afterTurnover whether it was won from the opponents in open play
 * @param play both sides' actions, in order
 */
public record PossessionChain(Action first, boolean afterTurnover, List<Action> play) {
  public PossessionChain {
    play = List.copyOf(play);
  }

  /**
   * The possessions of one match's actions, which are in order of time. Each action is in exactly
   * one, unless nobody ever has the ball.
   */
  public static List<PossessionChain> split(List<Action> actions) {
    List<PossessionChain> chains = new ArrayList<>();
    Action first = null;
    boolean won = false;
    boolean stopped = false;
    int from = 0;
    double lastTouch = 0;
    for (int index = 0; index < actions.size(); index++) {
      Action action = actions.get(index);
      boolean dead =
          first == null
              || stopped
              || action.restart() != Action.Restart.NONE
              || action.period() != first.period();
      boolean changesSides = first != null && action.side() != first.side();
      if (dead ? playsBall(action) : changesSides && controls(action, lastTouch)) {
        if (first != null) {
          chains.add(new PossessionChain(first, won, actions.subList(from, index)));
          from = index;
        }
        first = action;
        won = !dead;
        stopped = false;
      }
      stopped |= action.stopsPlay();
      lastTouch = action.type() == Action.Type.PRESSURE ? lastTouch : action.seconds();
    }
    if (first != null) {
      chains.add(new PossessionChain(first, won, actions.subList(from, actions.size())));
    }
    return chains;
  }

  private static boolean playsBall(Action action) {
    return switch (action.type()) {
      case PASS, SHOT, CARRY, CONTROL -> true;
      default -> false;
    };
  }

  /** A stray pass hit first time, such as a defender's header, is no control. */
  private static boolean controls(Action action, double lastTouch) {
    boolean stray = action.type() == Action.Type.PASS && !action.isCompletedPass();
    return playsBall(action) && (!stray || action.seconds() - lastTouch > Turnover.LOOSE_SECONDS);
  }

  public Side side() {
    return first.side();
  }

  /** The side's own passes, carries, controls and shots. */
  public List<Action> onBall() {
    return play.stream().filter(this::isOnBall).toList();
  }

  public boolean isOnBall(Action action) {
    return action.side() == side() && playsBall(action);
  }

  /** From the first action to the side's last one on the ball. */
  public Interval interval() {
    List<Action> own = onBall();
    return new Interval(first.period(), first.seconds(), own.get(own.size() - 1).seconds());
  }

  public boolean isHighRegain(Pitch pitch) {
    return afterTurnover && Turnover.isHigh(first.x(), pitch);
  }
}
