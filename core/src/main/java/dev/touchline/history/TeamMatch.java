package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.List;

/** One match as one of its teams played it. */
public record TeamMatch(MatchSheet sheet, Side side, TeamPlay play) {
  public TeamSheet team() {
    return sheet.team(side);
  }

  public boolean hasLineup() {
    return team().squad().stream().anyMatch(Player::starter);
  }

  /** In order of id; empty where the feed has no line-ups. */
  public List<PlayerId> starters() {
    return team().starters().stream().map(Player::id).sorted().toList();
  }
}
