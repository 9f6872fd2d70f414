package dev.touchline.forecast;

import dev.touchline.history.TeamMatch;
import dev.touchline.history.TeamPlay;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.match.Score;
import java.util.List;
import java.util.stream.DoubleStream;

/** Something that teams are rated on. */
public enum Statistic {
  GOALS(365),
  SHOTS_ON_TARGET(240),
  SHOTS(120),
  /** Attempted in open play. */
  PASSES(60),
  COMPLETED_PASSES(90),
  /** Expected goals without penalties. */
  CHANCES(240),
  /** The goals that moving the ball added. */
  THREAT(120);

  private static final double USUAL_GOALS = 1.3;
  private static final double LOWEST_LEVEL = 0.1;
  private static final double EXTRA_TIME = 120 / 90.0;

  /** After this long a match counts half. Style changes sooner than quality does. */
  final double halfLifeDays;

  Statistic(double halfLifeDays) {
    this.halfLifeDays = halfLifeDays;
  }

  /** Those that are forecast; the others only inform them. */
  public static List<Statistic> forecast() {
    return List.of(PASSES, SHOTS, SHOTS_ON_TARGET, GOALS);
  }

  /** Whether it helps to make the score, so that leading cannot be said to cause it. */
  boolean makesTheScore() {
    return this == GOALS || this == SHOTS_ON_TARGET || this == CHANCES;
  }

  /** A side's figure, scaled to 90 minutes after extra time; NaN if the match does not give it. */
  public double of(TeamMatch match, MatchFigures figures) {
    return count(match, figures) / (match.sheet().wentToExtraTime() ? EXTRA_TIME : 1);
  }

  private double count(TeamMatch match, MatchFigures figures) {
    if (!match.sheet().details().finished() || (this != GOALS && !match.sheet().hasEvents())) {
      return Double.NaN;
    }
    Score score = match.sheet().score();
    TeamPlay.Totals totals = match.play().totals();
    return switch (this) {
      case GOALS -> score == null ? Double.NaN : score.of(match.side());
      case SHOTS_ON_TARGET -> totals.shotsOnTarget();
      case SHOTS -> totals.shots();
      case PASSES -> totals.passes();
      case COMPLETED_PASSES -> totals.linkedPasses().total();
      case CHANCES -> figures.values(match).nonPenaltyXg();
      case THREAT -> figures.values(match).threat();
    };
  }

  /** Of those figures that are known; NaN if none is. */
  public static double mean(DoubleStream figures) {
    return figures.filter(Double::isFinite).average().orElse(Double.NaN);
  }

  /** The log of the mean. Goals are too few to trust at first, so they start from the usual. */
  public double level(DoubleStream figures) {
    double mean =
        mean(this == GOALS ? DoubleStream.concat(figures, DoubleStream.of(USUAL_GOALS)) : figures);
    return Math.log(Math.max(mean, LOWEST_LEVEL));
  }
}
