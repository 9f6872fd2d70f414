package dev.touchline.value;

import java.util.List;
import java.util.Locale;

/** The ways in which a player adds goals. */
public enum ValuePart {
  /** Bringing the ball into the box, and setting up shots. */
  CREATING,
  /** Receiving in the box, and getting shots. */
  FINISHING_POSITIONS,
  /** Passing, carrying and receiving towards goal outside the box. */
  PROGRESSING,
  /** Giving up less threat than is usual from the same places. */
  KEEPING_THE_BALL,
  /** Opponents achieving less than usual through the player's zone. */
  DEFENDING,
  /** Corners and attacking free kicks, taken or met. */
  SET_PIECES,
  /** Conceding fewer than the shots on target were worth. */
  GOALKEEPING;

  public static final List<ValuePart> ALL = List.of(values());

  /** Whether it counts real goals. The others count threat and chances, which overlap. */
  boolean countsGoals() {
    return this == GOALKEEPING;
  }

  /** Its place in {@link #ALL}, for sums that live in arrays. */
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }

  /** Such as "keeping the ball". */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
