package dev.touchline.value;

import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Estimate;
import java.util.List;

/**
 * What a player adds at one club, in goals per 90 minutes above the competition's average in the
 * positions that they played.
 *
 * @param position the one that they played most
 * @param parts in the order of {@link ValuePart}; they add up to the value
 */
public record PlayerValue(
    TeamId team,
    PlayerId player,
    PositionGroup position,
    double minutes,
    Estimate value,
    List<Estimate> parts) {
  public Estimate part(ValuePart part) {
    return parts.get(part.index());
  }

  public PlayerValue withPosition(PositionGroup other) {
    return new PlayerValue(team, player, other, minutes, value, parts);
  }
}
