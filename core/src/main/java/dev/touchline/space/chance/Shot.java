package dev.touchline.space.chance;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import java.util.List;

/**
 * A shot and how good a chance it was.
 *
 * @param quality expected goals, from 0 to 1
 */
public record Shot(Action action, double quality) {
  public static List<Shot> among(List<Action> actions, Pitch pitch) {
    return actions.stream()
        .filter(action -> action.type() == Action.Type.SHOT)
        .map(action -> new Shot(action, ChanceQuality.of(action, pitch)))
        .toList();
  }

  public boolean scored() {
    return action.result() == Action.Result.GOAL;
  }
}
