package dev.touchline.lineup.prediction;

/** Whom a side is picked from. */
public enum Pool {
  /** The match's starters and bench, which tells who is injured or suspended. */
  SQUAD,
  /** Everyone named in the team's earlier squads. */
  KNOWN
}
