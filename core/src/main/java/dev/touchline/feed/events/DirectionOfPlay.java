package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.match.Side;
import java.util.List;

/** Finds which way a team attacks from its actions, for feeds that do not say. */
public final class DirectionOfPlay {
  private DirectionOfPlay() {}

  /**
   * Metres of evidence that the side attacks +x, negative when it attacks -x: passes go forwards on
   * the whole, shots are taken at the far end, and goal kicks and clearances at the near end.
   */
  public static double of(Side side, List<Action> actions) {
    return actions.stream()
        .filter(action -> action.side() == side)
        .mapToDouble(DirectionOfPlay::evidence)
        .filter(metres -> !Double.isNaN(metres))
        .sum();
  }

  private static double evidence(Action action) {
    return switch (action.type()) {
      case PASS ->
          action.restart() == Action.Restart.GOAL_KICK ? -action.x() : action.endX() - action.x();
      case SHOT -> action.x();
      case CLEARANCE, SAVE -> -action.x();
      default -> 0;
    };
  }

  /** The actions with one side's given a half turn. */
  public static List<Action> turned(Side side, List<Action> actions) {
    return actions.stream().map(action -> action.side() == side ? turned(action) : action).toList();
  }

  private static Action turned(Action action) {
    return action.scaled(-1, -1);
  }
}
