package dev.touchline.backtest;

/** The ways to guess the manager's side. */
public enum LineupMethod {
  /** The last side, with its gaps filled by minutes played. */
  PREVIOUS,
  MOST_MINUTES,
  /** The paper's best side by centrality. */
  INDIVIDUAL,
  /** The paper's best side by pair values. */
  PAIRS,
  /** The likeliest side by each player's chance of starting. */
  PREDICTED
}
