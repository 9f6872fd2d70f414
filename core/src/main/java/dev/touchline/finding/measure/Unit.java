package dev.touchline.finding.measure;

import java.util.Locale;

/** What a measure's value counts, and how a coach reads it. */
public enum Unit {
  PERCENT("percent", 100, 0, "%"),
  PER_MATCH("per 90 minutes", 1, 1, ""),
  GOALS_PER_MATCH("goals per 90 minutes", 1, 2, ""),
  GOALS("goals", 1, 3, ""),
  METRES("metres", 1, 1, "\u00a0m"),
  RATIO("ratio", 1, 1, "");

  private final String label;
  private final int scale;
  private final int decimals;
  private final String symbol;

  Unit(String label, int scale, int decimals, String symbol) {
    this.label = label;
    this.scale = scale;
    this.decimals = decimals;
    this.symbol = symbol;
  }

  public String label() {
    return label;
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
