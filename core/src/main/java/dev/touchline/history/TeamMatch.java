package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.List;

/** One match as one of its teams played it. */
public record TeamMatch(MatchSheet sheet, Side side, MatchPlay both) {
  public TeamPlay play() {
    return both.team(side);
  }

  /** The same match as the other team played it. */
  public TeamMatch opponent() {
    return new TeamMatch(sheet, side.opponent(), both);
  }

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

  /**
   * The share of the match that a player played; all of it for a starter if times are not known.
   */
  public double shareOf(PlayerId player) {
    Player named = team().find(player).orElse(null);
    if (named == null || named.onPitch().isEmpty()) {
      return named != null && named.starter() ? 1 : 0;
    }
    double seconds = 0;
    for (Period period : sheet.periods()) {
      seconds += period.duration();
    }
    return Math.min(1, 60 * named.minutes() / seconds);
  }
}
