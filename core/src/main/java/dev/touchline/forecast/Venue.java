package dev.touchline.forecast;

import dev.touchline.match.Side;

/** Where a team plays. */
public enum Venue {
  HOME,
  AWAY,
  NEUTRAL;

  /** On neutral ground the team is listed first. */
  public Side side() {
    return this == AWAY ? Side.AWAY : Side.HOME;
  }
}
