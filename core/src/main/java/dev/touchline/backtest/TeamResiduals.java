package dev.touchline.backtest;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How far matches beat what a ridge regression on venue and teams foretold from earlier ones. */
final class TeamResiduals {
  /** Teams start from this many imagined average matches. */
  private static final double TEAM_PRECISION = 3;

  private static final int SHARED = 2;

  private final List<TeamId> teams;
  private final ToDoubleFunction<TeamMatch> figure;
  private final int sign;
  private final double[] fit;

  private TeamResiduals(History known, ToDoubleFunction<TeamMatch> figure, int sign) {
    this.figure = figure;
    this.sign = sign;
    teams = known.teams();
    List<Row> rows =
        known.matches().stream()
            .map(match -> match.seenBy(Side.HOME))
            .filter(home -> Double.isFinite(seen(home)))
            .map(this::row)
            .toList();
    fit =
        Regression.around(Family.NORMAL, new double[SHARED + teams.size()], TEAM_PRECISION)
            .fit(rows);
  }

  /** In the home side's lead on a figure, which is NaN where a match does not give it. */
  static TeamResiduals inLead(History known, ToDoubleFunction<TeamMatch> figure) {
    return new TeamResiduals(known, figure, -1);
  }

  /** In both sides' figures added. */
  static TeamResiduals inTotal(History known, ToDoubleFunction<TeamMatch> figure) {
    return new TeamResiduals(known, figure, 1);
  }

  /** For the home side of a match between two known teams. */
  double of(TeamMatch home) {
    return seen(home) - row(home).score(fit);
  }

  private double seen(TeamMatch home) {
    return figure.applyAsDouble(home) + sign * figure.applyAsDouble(home.opponent());
  }

  private Row row(TeamMatch home) {
    double[] features = new double[SHARED + teams.size()];
    features[0] = sign > 0 ? 1 : 0;
    features[1] = Competition.onNeutralGround(home.sheet()) ? 0 : 1;
    features[SHARED + teams.indexOf(home.team().id())] = 1;
    features[SHARED + teams.indexOf(home.opponent().team().id())] = sign;
    return Row.of(seen(home), features);
  }
}
