package dev.touchline.forecast;

/** The ways to forecast a match. */
public enum ForecastMethod {
  /** The plain baseline: each side's own earlier averages. */
  TEAM_AVERAGE,
  /** The paper's: from the two elevens' summed centralities. */
  INDIVIDUAL,
  /** The paper's: from the two elevens' summed pair values. */
  PAIRS,
  /** Constantinou and Fenton's ratings, from goal differences alone. */
  PI_RATINGS,
  /** Ratings of team and opponent with time decay, each figure from its own past. */
  DIXON_COLES,
  /** Ratings on goals, chances and passing together, and what each eleven adds to the usual. */
  COMBINED;

  /** Whether it turns {@linkplain Predictor predictors} into figures by fitted weights. */
  boolean isRegression() {
    return this != TEAM_AVERAGE && this != DIXON_COLES;
  }
}
