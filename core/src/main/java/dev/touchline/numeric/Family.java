package dev.touchline.numeric;

/** How a regression's linear score becomes an expected response: the canonical links. */
public enum Family {
  /** Responses of 0 or 1. */
  LOGISTIC,
  /** Counts, or any amounts whose variance grows with their mean. */
  POISSON,
  /** Any amounts, by least squares. */
  NORMAL;

  public double mean(double score) {
    return switch (this) {
      case LOGISTIC -> 1 / (1 + Math.exp(-score));
      case POISSON -> Math.exp(score);
      case NORMAL -> score;
    };
  }

  double variance(double mean) {
    return switch (this) {
      case LOGISTIC -> mean * (1 - mean);
      case POISSON -> mean;
      case NORMAL -> 1;
    };
  }
}
