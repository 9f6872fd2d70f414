package dev.touchline.event;

import java.util.List;

/** The other players who were in view at an action, in the action's own frame of reference. */
public record FreezeFrame(List<Figure> players) {
  public FreezeFrame {
    players = List.copyOf(players);
  }

  /** One player's place, in metres. */
  public record Figure(float x, float y, boolean teammate, boolean keeper) {}

  /** Stretched along and across the pitch; -1 for both is a half turn. */
  public FreezeFrame scaled(float along, float across) {
    return new FreezeFrame(
        players.stream()
            .map(one -> new Figure(along * one.x, across * one.y, one.teammate, one.keeper))
            .toList());
  }
}
