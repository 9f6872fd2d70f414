package dev.touchline.forecast;

import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;

/**
 * What bent a match's figures without saying how good the teams are, as one side saw it.
 *
 * @param extraPlayers the mean number that it had over its opponents
 * @param lead its {@linkplain MatchSheet#meanLead mean lead}
 */
record Circumstances(double extraPlayers, double lead) {
  static Circumstances of(TeamMatch side) {
    MatchSheet match = side.sheet();
    double extraPlayers = 0;
    for (Incident incident : match.incidents()) {
      if (incident.isDismissal()) {
        extraPlayers += (incident.side() == side.side() ? -1 : 1) * match.shareAfter(incident.at());
      }
    }
    return new Circumstances(extraPlayers, match.meanLead(side.side()));
  }

  /** A figure as it would have been with eleven against eleven and the score level. */
  double levelled(double figure, RatingPrior prior) {
    return figure * Math.exp(-extraPlayers * prior.extraPlayer() - lead * prior.leading());
  }
}
