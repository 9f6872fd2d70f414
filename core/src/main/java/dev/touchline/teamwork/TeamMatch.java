package dev.touchline.teamwork;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;

/** One match as one of its teams played it. */
public record TeamMatch(MatchSheet sheet, Side side, TeamPlay play) {
  public TeamSheet team() {
    return sheet.team(side);
  }
}
