package dev.touchline.formation.position;

import dev.touchline.formation.name.Role;
import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;

/**
 * A player's time in one role of one formation, within a period.
 *
 * @param position one of {@link Position#SIDED}
 * @param role its label in the formation, such as LCB
 * @param formation the side's at the time, or {@code unknown}
 */
public record PositionStint(
    Side side,
    PlayerId player,
    Interval interval,
    Position position,
    String role,
    String formation) {
  public static PositionStint of(
      Side side, PlayerId player, Interval interval, Role role, String formation) {
    Position position = role.position().sided();
    String label = position == role.position() ? role.label() : position.abbreviation();
    return new PositionStint(side, player, interval, position, label, formation);
  }

  public double minutes() {
    return interval.duration() / 60;
  }

  PositionStint during(Interval other) {
    return new PositionStint(side, player, other, position, role, formation);
  }
}
