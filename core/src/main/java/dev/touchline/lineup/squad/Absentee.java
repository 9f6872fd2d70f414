package dev.touchline.lineup.squad;

import dev.touchline.history.Teammate;

/**
 * A player who is taken to miss the next match.
 *
 * @param detail the cause in a few words, such as "a fifth booking"
 */
public record Absentee(Teammate player, Cause cause, String detail) {
  /** Why, in words that stand alone. */
  public String reason() {
    return cause == Cause.SUSPENDED ? "suspended for " + detail : detail;
  }

  /** Why, from the surest. */
  public enum Cause {
    /** Named by another club since. */
    LEFT,
    /** On the user's word. */
    ABSENT,
    SUSPENDED,
    /** Missing from the latest squads, which usually means injured or sold. */
    NOT_IN_SQUADS
  }
}
