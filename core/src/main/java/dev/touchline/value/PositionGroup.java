package dev.touchline.value;

import dev.touchline.match.Position;
import java.util.List;
import java.util.Locale;

/** The positions within which players are compared: wide enough for a league to give an average. */
public enum PositionGroup {
  GOALKEEPER,
  CENTRE_BACK,
  /** Wing-backs too. */
  FULL_BACK,
  MIDFIELDER,
  /** Wingers and number tens. */
  ATTACKING_MIDFIELDER,
  STRIKER;

  public static final List<PositionGroup> ALL = List.of(values());

  /** A player whom nothing places is compared with midfielders. */
  public static PositionGroup of(Position position) {
    return switch (position.sided()) {
      case GOALKEEPER -> GOALKEEPER;
      case CENTRE_BACK -> CENTRE_BACK;
      case LEFT_BACK, RIGHT_BACK, LEFT_WING_BACK, RIGHT_WING_BACK -> FULL_BACK;
      case ATTACKING_MIDFIELDER, LEFT_WINGER, RIGHT_WINGER -> ATTACKING_MIDFIELDER;
      case STRIKER -> STRIKER;
      default -> MIDFIELDER;
    };
  }

  /** Its place in {@link #ALL}, for sums that live in arrays. */
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }

  /** Such as "full back". */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
