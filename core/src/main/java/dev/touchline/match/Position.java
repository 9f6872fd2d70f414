package dev.touchline.match;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a player plays. Some vendors give only the line: defender, midfielder or forward. */
public enum Position {
  GOALKEEPER(Line.GOAL, "GK"),
  DEFENDER(Line.DEFENCE, "D"),
  LEFT_BACK(Line.DEFENCE, "LB"),
  CENTRE_BACK(Line.DEFENCE, "CB"),
  RIGHT_BACK(Line.DEFENCE, "RB"),
  LEFT_WING_BACK(Line.DEFENCE, "LWB"),
  RIGHT_WING_BACK(Line.DEFENCE, "RWB"),
  MIDFIELDER(Line.MIDFIELD, "M"),
  DEFENSIVE_MIDFIELDER(Line.MIDFIELD, "DM"),
  CENTRAL_MIDFIELDER(Line.MIDFIELD, "CM"),
  ATTACKING_MIDFIELDER(Line.MIDFIELD, "AM"),
  LEFT_MIDFIELDER(Line.MIDFIELD, "LM"),
  RIGHT_MIDFIELDER(Line.MIDFIELD, "RM"),
  FORWARD(Line.ATTACK, "F"),
  LEFT_WINGER(Line.ATTACK, "LW"),
  RIGHT_WINGER(Line.ATTACK, "RW"),
  STRIKER(Line.ATTACK, "CF"),
  UNKNOWN(null, "");

  /** The twelve in which minutes are counted and sides are picked, from the back. */
  public static final List<Position> SIDED =
      Stream.of(values()).filter(each -> each != UNKNOWN && each.sided() == each).toList();

  private final @Nullable Line line;
  private final String abbreviation;

  Position(@Nullable Line line, String abbreviation) {
    this.line = line;
    this.abbreviation = abbreviation;
  }

  /** Reads "left back", "left-back", "LEFT_BACK" or "LB". */
  public static Position parse(String text) {
    String wanted = text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_ ]+", " ");
    for (Position position : values()) {
      if (position != UNKNOWN
          && (position.label().equals(wanted) || position.abbreviation.equalsIgnoreCase(wanted))) {
        return position;
      }
    }
    throw new RefusedException(
        "'%s' is not a position. Choose from: %s."
            .formatted(text, SIDED.stream().map(Position::label).collect(joining(", "))));
  }

  /** Whether this says more than the line. */
  public boolean isExact() {
    return this != UNKNOWN && this != DEFENDER && this != MIDFIELDER && this != FORWARD;
  }

  public Optional<Line> line() {
    return Optional.ofNullable(line);
  }

  /**
   * The one of {@link #SIDED} that this counts as: a wide midfielder is a winger, and a bare line
   * is its central position. Unknown stays unknown.
   */
  public Position sided() {
    if (this == LEFT_MIDFIELDER || this == RIGHT_MIDFIELDER) {
      return this == LEFT_MIDFIELDER ? LEFT_WINGER : RIGHT_WINGER;
    }
    if (this == DEFENDER || this == MIDFIELDER) {
      return this == DEFENDER ? CENTRE_BACK : CENTRAL_MIDFIELDER;
    }
    return this == FORWARD ? STRIKER : this;
  }

  /** 1 on the left, -1 on the right and 0 in the middle, like the sign of y. */
  public int flank() {
    return name().startsWith("LEFT") ? 1 : name().startsWith("RIGHT") ? -1 : 0;
  }

  /** The same position on the other flank. */
  public Position mirrored() {
    return valueOf(flank() > 0 ? name().replace("LEFT", "RIGHT") : name().replace("RIGHT", "LEFT"));
  }

  /** Such as "left back". */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Such as "LB". */
  public String abbreviation() {
    return abbreviation;
  }
}
