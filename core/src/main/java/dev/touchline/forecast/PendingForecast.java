package dev.touchline.forecast;

import dev.touchline.history.PlayedMatch;

/** What a method has worked out about one fixture. */
public interface PendingForecast {
  /** The forecast, by what the method has learnt up to now. */
  Forecast forecast();

  /** Lets the method learn from how the match went. */
  default void settle(PlayedMatch match) {}
}
