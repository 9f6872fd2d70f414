package dev.touchline.forecast;

import dev.touchline.match.Side;
import java.util.function.ToDoubleBiFunction;

/** What is expected of a match over 90 minutes. */
public record Forecast(Outlook home, Outlook away) {
  /** A side that has yet to score is not certain never to win. */
  private static final double FEWEST_GOALS = 0.2;

  /** One side's expected figures and chances; NaN where no earlier match gives the figure. */
  public record Outlook(
      double passes,
      double shots,
      double shotsOnTarget,
      double goals,
      double goalsAgainst,
      double win,
      double draw,
      double loss) {
    public double points() {
      return 3 * win + draw;
    }
  }

  /** From each side's expected figures, and Dixon and Coles's ρ. */
  static Forecast of(ToDoubleBiFunction<Side, Statistic> expected, double rho) {
    double homeGoals = Math.max(FEWEST_GOALS, expected.applyAsDouble(Side.HOME, Statistic.GOALS));
    double awayGoals = Math.max(FEWEST_GOALS, expected.applyAsDouble(Side.AWAY, Statistic.GOALS));
    double homeWin = Scorelines.winChance(homeGoals, awayGoals, rho);
    double awayWin = Scorelines.winChance(awayGoals, homeGoals, rho);
    return new Forecast(
        outlook(expected, Side.HOME, homeWin, awayWin),
        outlook(expected, Side.AWAY, awayWin, homeWin));
  }

  private static Outlook outlook(
      ToDoubleBiFunction<Side, Statistic> expected, Side side, double win, double loss) {
    return new Outlook(
        expected.applyAsDouble(side, Statistic.PASSES),
        expected.applyAsDouble(side, Statistic.SHOTS),
        expected.applyAsDouble(side, Statistic.SHOTS_ON_TARGET),
        expected.applyAsDouble(side, Statistic.GOALS),
        expected.applyAsDouble(side.opponent(), Statistic.GOALS),
        win,
        1 - win - loss,
        loss);
  }

  public Outlook of(Side side) {
    return side == Side.HOME ? home : away;
  }
}
