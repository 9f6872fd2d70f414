package dev.touchline.forecast;

import dev.touchline.history.TeamMatch;
import dev.touchline.history.TeamPlay;
import dev.touchline.match.Score;
import java.util.List;

/**
 * Something that teams are rated on. The constants were tuned on Ligue 1 2017/18; spreads and the
 * home advantage are on the log scale.
 */
public enum Statistic {
  GOALS(1, 365, 0.28, 0.27, 0.12),
  SHOTS_ON_TARGET(1.1, 240, 0.22, 0.2, 0.08),
  SHOTS(1.6, 120, 0.22, 0.16, 0.07),
  PASSES(14, 45, 0.08, 0.16, 0.06),
  DEEP_PASSES(2.2, 120, 0.22, 0.2, 0.08),
  SHOT_DANGER(0.22, 240, 0.25, 0.22, 0.1);

  private static final double USUAL_GOALS = 1.3;
  private static final double LOWEST_LEVEL = 0.1;
  private static final double EXTRA_TIME = 120 / 90.0;

  /** Variance over mean from match to match; 1 for a Poisson count. */
  final double dispersion;

  final double halfLifeDays;
  final double homeAdvantage;
  final double strengthSpread;
  final double opennessSpread;

  Statistic(
      double dispersion,
      double halfLifeDays,
      double homeAdvantage,
      double strengthSpread,
      double opennessSpread) {
    this.dispersion = dispersion;
    this.halfLifeDays = halfLifeDays;
    this.homeAdvantage = homeAdvantage;
    this.strengthSpread = strengthSpread;
    this.opennessSpread = opennessSpread;
  }

  /** The measures that are forecast; the others only inform them. */
  public static List<Statistic> forecast() {
    return List.of(PASSES, SHOTS, SHOTS_ON_TARGET, GOALS);
  }

  /** A side's figure, scaled to 90 minutes after extra time; NaN if the match does not give it. */
  public double of(TeamMatch match) {
    return count(match) / (match.sheet().wentToExtraTime() ? EXTRA_TIME : 1);
  }

  private double count(TeamMatch match) {
    if (this != GOALS && !match.sheet().hasEvents()) {
      return Double.NaN;
    }
    Score score = match.sheet().score();
    TeamPlay.Totals totals = match.play().totals();
    return switch (this) {
      case GOALS -> score == null ? Double.NaN : score.of(match.side());
      case SHOTS_ON_TARGET -> totals.shotsOnTarget();
      case SHOTS -> totals.shots();
      case PASSES -> totals.passes();
      case DEEP_PASSES -> totals.deepPasses();
      case SHOT_DANGER -> totals.shotDanger();
    };
  }

  /** The mean over some sides' matches; NaN if none gives the figure. */
  double meanOf(List<TeamMatch> matches) {
    return matches.stream()
        .mapToDouble(this::of)
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }

  /** The log of the mean. Goals are too few to trust at first, so they start from the usual. */
  double levelOf(List<TeamMatch> matches) {
    double mean = meanOf(matches);
    if (this == GOALS) {
      mean =
          Double.isNaN(mean)
              ? USUAL_GOALS
              : (mean * matches.size() + USUAL_GOALS) / (matches.size() + 1);
    }
    return Math.log(Math.max(mean, LOWEST_LEVEL));
  }
}
