package dev.touchline.forecast;

/** The ways to forecast a match. */
public enum ForecastMethod {
  /** The plain baseline: each side's own earlier averages. */
  TEAM_AVERAGE,
  /** The paper's: from the two elevens' summed centralities. */
  INDIVIDUAL,
  /** The paper's: from the two elevens' summed pair values. */
  PAIRS,
  /** Ratings of team and opponent with time decay, each figure from its own past. */
  DIXON_COLES,
  /** Ratings on goals, shots and passing together, and how each eleven compares with the usual. */
  COMBINED
}
