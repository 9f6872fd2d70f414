package dev.touchline.formation.habit;

import dev.touchline.match.TeamId;

/**
 * Something that a team did in {@code matches} of the {@code outOf} in which a situation arose.
 *
 * @param from the defending shape of a pairing, or the shape that a change left; otherwise empty
 * @param formation the shape held, the attacking shape of a pairing, or the shape changed to
 */
public record Habit(
    TeamId team,
    Situation situation,
    Kind kind,
    String from,
    String formation,
    int matches,
    int outOf) {

  /** What the team did. */
  public enum Kind {
    /** It was the main defending shape while the situation lasted. */
    DEFENDS,
    /** It was the main attacking shape while the situation lasted. */
    ATTACKS,
    /** The main defending shape, with the attacking shape that went with it. */
    PAIRS,
    /** A change of the defending shape, at full strength. */
    CHANGES_DEFENCE,
    /** A change of the attacking shape alone, at full strength. */
    CHANGES_ATTACK
  }

  /** Such as "Changed from a 4-4-2 to a 5-4-1 when ahead in 3 of 4 matches". */
  public String sentence() {
    String deed =
        switch (kind) {
          case DEFENDS -> "Defended in a " + formation;
          case ATTACKS -> "Attacked in a " + formation;
          case PAIRS -> "Defended in a " + from + " and attacked in a " + formation;
          case CHANGES_DEFENCE -> "Changed from a " + from + " to a " + formation;
          case CHANGES_ATTACK -> "Changed in attack from a " + from + " to a " + formation;
        };
    String when = situation.kind() == Situation.Kind.OVERALL ? "" : " " + situation.label();
    return deed + when + " in " + matches + " of " + outOf + (outOf == 1 ? " match" : " matches");
  }

  public boolean isChange() {
    return kind == Kind.CHANGES_DEFENCE || kind == Kind.CHANGES_ATTACK;
  }
}
