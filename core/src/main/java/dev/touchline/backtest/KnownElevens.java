package dev.touchline.backtest;

import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.match.PlayerId;
import java.util.List;

/** What a tested forecast knows of who starts. */
public enum KnownElevens {
  /** The team sheets, as an hour before kick-off. */
  ACTUAL,
  /** The likeliest sides, as a user's forecast has by default. */
  PREDICTED,
  NONE;

  List<PlayerId> of(TeamMatch side, Lineups then) {
    return switch (this) {
      case ACTUAL -> side.starters();
      case PREDICTED -> then.likeliest(side.team().id()).map(Arrangement::ids).orElse(List.of());
      case NONE -> List.of();
    };
  }
}
