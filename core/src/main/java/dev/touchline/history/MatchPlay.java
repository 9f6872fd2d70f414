package dev.touchline.history;

import dev.touchline.match.Side;

/** What both sides did with the ball in one match. */
public record MatchPlay(TeamPlay home, TeamPlay away) {
  /** For a match without events. */
  public static final MatchPlay NONE = new MatchPlay(TeamPlay.NONE, TeamPlay.NONE);

  public TeamPlay team(Side side) {
    return side == Side.HOME ? home : away;
  }
}
