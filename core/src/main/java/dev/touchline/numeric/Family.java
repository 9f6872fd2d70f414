package dev.touchline.numeric;

/** How a regression's linear score becomes an expected response: the canonical links. */
public enum Family {
  /** Responses of 0 or 1. */
  LOGISTIC,
  /** Counts, or any amounts whose variance grows with their mean. */
  POISSON;

  public double mean(double score) {
    return this == LOGISTIC ? 1 / (1 + Math.exp(-score)) : Math.exp(score);
  }

  double variance(double mean) {
    return this == LOGISTIC ? mean * (1 - mean) : mean;
  }
}
