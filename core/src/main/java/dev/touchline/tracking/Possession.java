package dev.touchline.tracking;

import dev.touchline.match.Interval;
import dev.touchline.match.Side;
import dev.touchline.possession.Turnover;

/** An unbroken stretch of one side on the ball. A turnover or a stoppage ends it. */
public record Possession(Side side, Interval interval) {
  /** Whether it took over from the opponents in open play. */
  public boolean wasWonFrom(Possession before) {
    return before.side != side
        && interval.start() - before.interval.end() <= Turnover.LOOSE_SECONDS;
  }
}
