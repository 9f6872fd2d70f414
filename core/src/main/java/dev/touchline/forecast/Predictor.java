package dev.touchline.forecast;

import java.util.List;

/** What a side's figures are forecast from, on the log scale. Each method uses some of them. */
public enum Predictor {
  CONSTANT,
  VENUE,
  /** The log of an eleven's passing value per match, over that of an average side. */
  PASSING_VALUE,
  THEIR_PASSING_VALUE,
  /** The goal difference that pi-ratings expect. */
  PI_MARGIN,
  // The side's strength less the opponent's on each statistic.
  GOALS_EDGE,
  SHOTS_ON_TARGET_EDGE,
  SHOTS_EDGE,
  PASSES_EDGE,
  COMPLETED_PASSES_EDGE,
  CHANCES_EDGE,
  THREAT_EDGE,
  /** Both sides' openness on the figure itself. */
  OPENNESS,
  OPENNESS_TO_CHANCES,
  /** The goals that the eleven adds to the team's usual one. */
  ELEVEN,
  THEIR_ELEVEN,
  /** Likewise its hundreds of passes. */
  INVOLVEMENT,
  THEIR_INVOLVEMENT;

  static final List<Predictor> ALL = List.of(values());

  static Predictor edgeOn(Statistic statistic) {
    return valueOf(statistic.name() + "_EDGE");
  }

  /** Where a fit starts. The edges go together, so a season or two cannot tell them apart. */
  double priorMean(Statistic figure) {
    boolean shooting = figure != Statistic.PASSES;
    double own = figure == Statistic.PASSES ? 0.9 : figure == Statistic.SHOTS ? 0.6 : 0.35;
    double other = figure == Statistic.GOALS ? 1 : figure == Statistic.SHOTS_ON_TARGET ? 0.7 : 0.3;
    if (this == edgeOn(figure)) {
      return own;
    }
    return switch (this) {
      case CHANCES_EDGE, COMPLETED_PASSES_EDGE -> shooting ? 0.35 * other : 0;
      case GOALS_EDGE, SHOTS_ON_TARGET_EDGE, THREAT_EDGE -> shooting ? 0.15 * other : 0;
      case OPENNESS -> figure == Statistic.GOALS ? 0.6 : 1;
      case OPENNESS_TO_CHANCES -> figure == Statistic.GOALS ? 0.5 : 0;
      case ELEVEN -> shooting ? 0.35 : 0.1;
      case THEIR_ELEVEN -> -ELEVEN.priorMean(figure);
      default -> 0;
    };
  }

  double priorPrecision() {
    return compareTo(GOALS_EDGE) < 0 ? 1 : compareTo(ELEVEN) < 0 ? 150 : 40;
  }
}
