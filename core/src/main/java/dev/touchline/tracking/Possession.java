package dev.touchline.tracking;

import dev.touchline.match.Interval;
import dev.touchline.match.Side;

/** An unbroken stretch of one side on the ball. A turnover or a stoppage ends it. */
public record Possession(Side side, Interval interval) {
  /**
   * Whether it took over from the opponents' possession with the ball loose for at most so long.
   */
  public boolean wasWonFrom(Possession before, double looseSeconds) {
    return before.side != side && interval.start() - before.interval.end() <= looseSeconds;
  }
}
