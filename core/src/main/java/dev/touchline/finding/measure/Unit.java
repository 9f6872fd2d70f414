package dev.touchline.finding.measure;

import java.util.Locale;

/** What a measure's value counts, and how a coach reads it. */
public enum Unit {
  PERCENT("percent", 100, 0, "%", 2),
  PER_MATCH("per 90 minutes", 1, 1, "", 0.5),
  GOALS_PER_MATCH("goals per 90 minutes", 1, 2, "", 0.08),
  GOALS("goals", 1, 3, "", 0.01),
  METRES("metres", 1, 1, "\u00a0m", 1),
  RATIO("ratio", 1, 1, "", 0.5);

  private final String label;
  private final int scale;
  private final int decimals;
  private final String symbol;
  private final double leastDifference;

  Unit(String label, int scale, int decimals, String symbol, double leastDifference) {
    this.leastDifference = leastDifference;
    this.label = label;
    this.scale = scale;
    this.decimals = decimals;
    this.symbol = symbol;
  }

  public String label() {
    return label;
  }

  /** Whether a difference is large enough to matter to a coach, however sure it is. */
  public boolean matters(double difference) {
    return Math.abs(difference) >= leastDifference;
  }

  public boolean isExpectedGoals() {
    return this == GOALS || this == GOALS_PER_MATCH;
  }

  /** NaN without exposure. */
  public double value(double amount, double exposure) {
    return exposure > 0 ? scale * amount / exposure : Double.NaN;
  }

  /** The one way in which a value is written, in a finding, a table or a picture. */
  public String format(double value) {
    return Double.isNaN(value)
        ? ""
        : String.format(Locale.ROOT, "%." + decimals + "f", value) + symbol;
  }
}
