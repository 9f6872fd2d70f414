package dev.touchline.value;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Score;
import dev.touchline.match.Side;

/** A match with its values. */
public record ValuedMatch(MatchSheet sheet, MatchValues values) {
  /** A side's goal difference; that in expected goals where the match has no score. */
  double lead(Side side) {
    Score score = sheet.score();
    return score == null ? xgLead(side) : score.leadOf(side);
  }

  double xgLead(Side side) {
    return values.team(side).xg() - values.team(side.opponent()).xg();
  }
}
