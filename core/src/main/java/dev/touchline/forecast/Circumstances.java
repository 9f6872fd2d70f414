package dev.touchline.forecast;

import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Side;

/**
 * What bent a match's figures without saying how good the teams are, as one side saw it.
 *
 * @param extraPlayers the mean number that it had over its opponents
 * @param lead the share of the match that it led, less the share that it trailed; 0 if not known
 */
record Circumstances(double extraPlayers, double lead) {
  static Circumstances of(TeamMatch side) {
    MatchSheet match = side.sheet();
    Side own = side.side();
    double length = Period.clockMinutesAtStart(match.wentToExtraTime() ? Period.LAST + 1 : 3);
    double extraPlayers = 0;
    double lead = 0;
    int goalsAhead = 0;
    for (Incident incident : match.incidents()) {
      double rest = Math.max(0, 1 - incident.at().clockMinutes() / length);
      if (incident.isDismissal()) {
        extraPlayers += incident.side() == own ? -rest : rest;
      }
      int before = Integer.signum(goalsAhead);
      goalsAhead +=
          (incident.isGoalFor(own) ? 1 : 0) - (incident.isGoalFor(own.opponent()) ? 1 : 0);
      lead += rest * (Integer.signum(goalsAhead) - before);
    }
    return new Circumstances(extraPlayers, match.goalsAgreeWithScore() ? lead : 0);
  }

  /** A figure as it would have been with eleven against eleven and the score level. */
  double levelled(double figure, RatingPrior prior) {
    return figure * Math.exp(-extraPlayers * prior.extraPlayer() - lead * prior.leading());
  }
}
