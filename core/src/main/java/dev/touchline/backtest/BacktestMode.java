package dev.touchline.backtest;

import dev.touchline.history.History;
import java.util.List;

/** What a method may know about the match that it is tested on. */
public enum BacktestMode {
  /** Only matches that kicked off earlier. */
  FORWARD,
  /** Every match, that one included. It flatters, and is only for comparison with the paper. */
  IN_SAMPLE;

  List<History.Round> rounds(History history) {
    return history.rounds().stream()
        .map(round -> this == FORWARD ? round : new History.Round(history, round.matches()))
        .toList();
  }
}
