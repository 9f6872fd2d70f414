package dev.touchline.report.common;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.List;

/** A team's line in a table. A match without a score counts as played and nothing more. */
public record Results(
    TeamId team, int played, int won, int drawn, int lost, int scored, int conceded) {
  public static Results of(TeamId team, List<MatchSheet> matches) {
    Results total = new Results(team, 0, 0, 0, 0, 0, 0);
    for (MatchSheet match : matches) {
      Side side = match.sideOf(team).orElse(null);
      if (side != null) {
        total = total.after(match, side);
      }
    }
    return total;
  }

  public boolean hasScores() {
    return won + drawn + lost > 0;
  }

  public int points() {
    return 3 * won + drawn;
  }

  private Results after(MatchSheet match, Side side) {
    Score score = match.score();
    if (score == null) {
      return new Results(team, played + 1, won, drawn, lost, scored, conceded);
    }
    int lead = score.leadOf(side);
    return new Results(
        team,
        played + 1,
        won + (lead > 0 ? 1 : 0),
        drawn + (lead == 0 ? 1 : 0),
        lost + (lead < 0 ? 1 : 0),
        scored + score.of(side),
        conceded + score.of(side.opponent()));
  }
}
