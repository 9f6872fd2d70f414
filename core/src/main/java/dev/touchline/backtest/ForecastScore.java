package dev.touchline.backtest;

import dev.touchline.forecast.Forecast;
import dev.touchline.forecast.Statistic;

/** A way to score forecasts. Lower is better for all but accuracy. Errors are per side. */
public enum ForecastScore {
  /** The ranked probability score of win, draw and loss. */
  RPS,
  LOG_LOSS,
  /** The share of matches whose likeliest result came about. */
  ACCURACY,
  PASSES_RMSE,
  SHOTS_RMSE,
  SHOTS_ON_TARGET_RMSE,
  GOALS_RMSE;

  /** One forecast's part in the score; NaN if its match cannot be scored so. */
  double of(ScoredForecast scored) {
    Forecast.Outlook outlook = scored.outlook();
    return switch (this) {
      case RPS -> scored.rankedProbabilityScore();
      case LOG_LOSS -> -Math.log(scored.chanceOfResult());
      case ACCURACY -> scored.hit();
      case PASSES_RMSE -> Math.pow(outlook.passes() - scored.seen(Statistic.PASSES), 2);
      case SHOTS_RMSE -> Math.pow(outlook.shots() - scored.seen(Statistic.SHOTS), 2);
      case SHOTS_ON_TARGET_RMSE ->
          Math.pow(outlook.shotsOnTarget() - scored.seen(Statistic.SHOTS_ON_TARGET), 2);
      case GOALS_RMSE -> Math.pow(outlook.goals() - scored.seen(Statistic.GOALS), 2);
    };
  }

  /** From the mean of the parts to the score. */
  double finish(double mean) {
    return this == RPS || this == LOG_LOSS || this == ACCURACY ? mean : Math.sqrt(mean);
  }
}
