package dev.touchline.teamwork;

import dev.touchline.history.Tally;
import dev.touchline.history.TeamPlay;

/** What is counted by outcome. Each metric has weights of its own. */
public enum Metric {
  /** Passes. A player's centrality is the sum of their pairs' counts, so both use these weights. */
  PASSES,
  /** The passages that each player took part in: a single player's frequency. */
  PASSAGES;

  Tally total(TeamPlay play) {
    return this == PASSES ? play.totals().linkedPasses() : play.appearances();
  }
}
