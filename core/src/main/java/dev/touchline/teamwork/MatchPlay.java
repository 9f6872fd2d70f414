package dev.touchline.teamwork;

import dev.touchline.event.Action;
import dev.touchline.match.Side;
import java.util.List;

/** What both sides did with the ball in one match. */
public record MatchPlay(TeamPlay home, TeamPlay away) {
  /** For a match without events. */
  public static final MatchPlay NONE = new MatchPlay(TeamPlay.NONE, TeamPlay.NONE);

  public static MatchPlay of(List<Action> actions) {
    PlayCounter home = new PlayCounter();
    PlayCounter away = new PlayCounter();
    for (Passage passage : Passages.split(actions)) {
      (passage.side() == Side.HOME ? home : away).add(passage);
    }
    return new MatchPlay(home.result(), away.result());
  }

  public TeamPlay team(Side side) {
    return side == Side.HOME ? home : away;
  }
}
