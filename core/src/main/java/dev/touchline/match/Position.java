package dev.touchline.match;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a vendor lists a player. Some give only the line: defender, midfielder or forward. */
public enum Position {
  GOALKEEPER(Line.GOAL),
  DEFENDER(Line.DEFENCE),
  LEFT_BACK(Line.DEFENCE),
  CENTRE_BACK(Line.DEFENCE),
  RIGHT_BACK(Line.DEFENCE),
  LEFT_WING_BACK(Line.DEFENCE),
  RIGHT_WING_BACK(Line.DEFENCE),
  MIDFIELDER(Line.MIDFIELD),
  DEFENSIVE_MIDFIELDER(Line.MIDFIELD),
  CENTRAL_MIDFIELDER(Line.MIDFIELD),
  ATTACKING_MIDFIELDER(Line.MIDFIELD),
  LEFT_MIDFIELDER(Line.MIDFIELD),
  RIGHT_MIDFIELDER(Line.MIDFIELD),
  FORWARD(Line.ATTACK),
  LEFT_WINGER(Line.ATTACK),
  RIGHT_WINGER(Line.ATTACK),
  STRIKER(Line.ATTACK),
  UNKNOWN(null);

  private final @Nullable Line line;

  Position(@Nullable Line line) {
    this.line = line;
  }

  /** Whether this says more than the line. */
  public boolean isExact() {
    return this != UNKNOWN && this != DEFENDER && this != MIDFIELDER && this != FORWARD;
  }

  public Optional<Line> line() {
    return Optional.ofNullable(line);
  }
}
