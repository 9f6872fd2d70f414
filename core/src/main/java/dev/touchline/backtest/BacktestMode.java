package dev.touchline.backtest;

/** What a method may know about the match that it is tested on. */
public enum BacktestMode {
  /** Only matches that were over when it kicked off. */
  FORWARD,
  /** Every match, that one included. It flatters, and is only for comparison with the paper. */
  IN_SAMPLE
}
