package dev.touchline.formation.name;

import dev.touchline.match.Position;
import java.util.Collections;
import java.util.List;

/** Formations that sources and analysts often call by one another's names. */
public enum FormationFamily {
  /** With 4-4-1-1: one player behind a lone striker. */
  FOUR_TWO_THREE_ONE("4-2-3-1"),
  /** With 4-1-4-1, 4-5-1 and 4-3-2-1: three in the middle, one of them holding. */
  FOUR_THREE_THREE("4-3-3"),
  /** Any back four with two strikers, the diamond included. */
  FOUR_FOUR_TWO("4-4-2"),
  /** Three centre-backs, whether the name begins with a three or a five. */
  BACK_THREE("back three");

  private final String label;

  FormationFamily(String label) {
    this.label = label;
  }

  static FormationFamily of(List<Position> positions) {
    if (Collections.frequency(positions, Position.CENTRE_BACK) > 2) {
      return BACK_THREE;
    }
    if (Collections.frequency(positions, Position.STRIKER) > 1) {
      return FOUR_FOUR_TWO;
    }
    return Collections.frequency(positions, Position.ATTACKING_MIDFIELDER) == 1
        ? FOUR_TWO_THREE_ONE
        : FOUR_THREE_THREE;
  }

  public String label() {
    return label;
  }
}
