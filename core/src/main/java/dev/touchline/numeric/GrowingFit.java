package dev.touchline.numeric;

import java.util.ArrayList;
import java.util.List;

/**
 * A regression whose rows arrive over time. It is refitted from its last answer whenever they have
 * grown by a fifth, so a whole season of updates costs about as much as a few fits.
 */
public final class GrowingFit {
  private static final double GROWTH = 1.2;

  private final Regression regression;
  private final List<Row> rows = new ArrayList<>();
  private double[] coefficients;
  private int fitted;

  public GrowingFit(Regression regression) {
    this.regression = regression;
    this.coefficients = regression.fit(rows);
  }

  public void add(List<Row> more) {
    rows.addAll(more);
    if (rows.size() > GROWTH * fitted) {
      coefficients = regression.fit(rows, coefficients);
      fitted = rows.size();
    }
  }

  /** The linear predictor for some features. */
  public double score(double[] features) {
    double score = 0;
    for (int i = 0; i < features.length; i++) {
      score += coefficients[i] * features[i];
    }
    return score;
  }
}
