package dev.touchline.formation.habit;

/**
 * A state of the match in which a team's habits are counted.
 *
 * @param opponentShape the opponent's defending formation, for {@link Kind#AGAINST_SHAPE} only
 */
public record Situation(Kind kind, String opponentShape) implements Comparable<Situation> {
  /** The kinds, in the order in which they are shown. */
  public enum Kind {
    OVERALL("overall"),
    AHEAD("when ahead"),
    LEVEL("when level"),
    BEHIND("when behind"),
    AHEAD_LATE("when ahead after the hour"),
    BEHIND_LATE("when behind after the hour"),
    HALF_TIME("at half-time"),
    HALF_TIME_AHEAD("at half-time when ahead"),
    HALF_TIME_BEHIND("at half-time when behind"),
    STRONGER_OPPONENT("against stronger opponents"),
    WEAKER_OPPONENT("against weaker opponents"),
    AGAINST_SHAPE("against a ");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  public static Situation of(Kind kind) {
    return new Situation(kind, "");
  }

  /** Words that can end a sentence, such as "when ahead" or "against a 4-4-2". */
  public String label() {
    return kind.words + opponentShape;
  }

  @Override
  public int compareTo(Situation other) {
    return kind != other.kind
        ? kind.compareTo(other.kind)
        : opponentShape.compareTo(other.opponentShape);
  }
}
