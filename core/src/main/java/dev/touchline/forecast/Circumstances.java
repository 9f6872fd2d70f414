package dev.touchline.forecast;

import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Side;

/**
 * What bent a match's figures without saying how good the teams are, as the home side saw it.
 *
 * @param extraMen the mean number of men that it had over its opponents
 * @param lead the share of the match that it led, less the share that it trailed; 0 if not known
 */
record Circumstances(double extraMen, double lead) {
  static Circumstances of(MatchSheet match) {
    double length = Period.clockMinutesAtStart(match.wentToExtraTime() ? Period.LAST + 1 : 3);
    double extraMen = 0;
    double lead = 0;
    int goalsAhead = 0;
    for (Incident incident : match.incidents()) {
      double rest = Math.max(0, 1 - incident.at().clockMinutes() / length);
      if (incident.isDismissal()) {
        extraMen += incident.side() == Side.HOME ? -rest : rest;
      }
      int before = Integer.signum(goalsAhead);
      goalsAhead +=
          (incident.isGoalFor(Side.HOME) ? 1 : 0) - (incident.isGoalFor(Side.AWAY) ? 1 : 0);
      lead += rest * (Integer.signum(goalsAhead) - before);
    }
    return new Circumstances(extraMen, match.goalsAgreeWithScore() ? lead : 0);
  }

  /** A side's figure as it would have been with eleven against eleven and the score level. */
  double levelled(Statistic measure, TeamMatch match) {
    double homeEffect = extraMen * effectOfExtraMan(measure) + lead * effectOfLeading(measure);
    return measure.of(match) * Math.exp(match.side() == Side.HOME ? -homeEffect : homeEffect);
  }

  // On the log scale, from Ligue 1 2017/18.
  private static double effectOfExtraMan(Statistic measure) {
    return measure == Statistic.DEEP_PASSES ? 0.7 : 0.45;
  }

  /** Leaders give up the ball and ground. Their chances are no worse for it. */
  private static double effectOfLeading(Statistic measure) {
    return switch (measure) {
      case SHOTS -> -0.06;
      case PASSES -> -0.13;
      case DEEP_PASSES -> -0.22;
      case GOALS, SHOTS_ON_TARGET, SHOT_DANGER -> 0;
    };
  }
}
