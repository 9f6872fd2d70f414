package dev.touchline.lineup.goals;

import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchSheet;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerModel;

/** What selection reads of each match, and by which models. Nothing is fetched until asked for. */
public interface MatchFigures {
  /** For a match without events, all are 0. */
  MatchCounts counts(MatchSheet match);

  /** The match must have events. */
  MatchValues values(MatchSheet match);

  PlayerModel playerModel();

  SelectionModel selectionModel();

  default MatchValues.TeamValues values(TeamMatch side) {
    return values(side.sheet()).team(side.side());
  }
}
