package dev.touchline.formation.habit;

import dev.touchline.formation.name.Formation;
import dev.touchline.match.TeamId;

/**
 * Something that a team did in {@code matches} of the {@code outOf} in which a situation arose.
 *
 * @param team for a coach's habit, the latest club
 * @param from the defending shape of a pairing, or the shape that a change left; otherwise empty
 * @param formation the shape held, the attacking shape of a pairing, or what was changed to
 * @param norm the share of such matches in which everybody else did the same; NaN without any
 * @param pValue the chance of doing it so often, or more, at everybody else's rate
 */
public record Habit(
    TeamId team,
    Situation situation,
    Kind kind,
    String from,
    String formation,
    int matches,
    int outOf,
    double norm,
    double pValue) {
  /** A dozen situations are tried for each team, so one in twenty would often be luck. */
  private static final double LEVEL = 0.01;

  /** Once is an event. */
  private static final int FEWEST_MATCHES = 2;

  /** What the team did. Every change is one made at full strength. */
  public enum Kind {
    /** It was the main overall shape while the situation lasted. */
    PLAYS,
    /** It was the main defending shape while the situation lasted. */
    DEFENDS,
    /** It was the main attacking shape while the situation lasted. */
    ATTACKS,
    /** The main defending shape, with the attacking shape that went with it. */
    PAIRS,
    /** A change of the overall shape. */
    CHANGES,
    /** A change of the defending shape. */
    CHANGES_DEFENCE,
    /** A change of the attacking shape alone. */
    CHANGES_ATTACK,
    /** A change of the overall or defending shape to another family, which is named. */
    SWITCHES
  }

  /** Such as "Changed from a 4-4-2 to a 5-4-1 when ahead in 3 of 4 matches". */
  public String sentence() {
    String action =
        switch (kind) {
          case PLAYS -> "Played a " + formation;
          case DEFENDS -> "Defended in a " + formation;
          case ATTACKS -> "Attacked in a " + formation;
          case PAIRS -> "Defended in a " + from + " and attacked in a " + formation;
          case CHANGES, CHANGES_DEFENCE -> "Changed from a " + from + " to a " + formation;
          case CHANGES_ATTACK -> "Changed in attack from a " + from + " to a " + formation;
          case SWITCHES -> "Switched to a " + formation;
        };
    String when = situation.kind() == Situation.Kind.OVERALL ? "" : " " + situation.label();
    return action + when + " in " + matches + " of " + outOf + (outOf == 1 ? " match" : " matches");
  }

  public boolean isChange() {
    return kind.compareTo(Kind.CHANGES) >= 0;
  }

  /** The family of the shape that it names, or the name itself where that has none. */
  public String destination() {
    return familyOf(formation);
  }

  static String familyOf(String name) {
    return Formation.named(name).map(named -> named.family().label()).orElse(name);
  }

  /** Whether it was done more than once, and clearly more often than others do it. */
  public boolean isDistinctive() {
    return matches >= FEWEST_MATCHES && pValue < LEVEL;
  }
}
