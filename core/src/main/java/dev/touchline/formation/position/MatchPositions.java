package dev.touchline.formation.position;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Who played where in one match. It rests on that match alone, so a backtest can use it.
 *
 * @param stints each player's in order of time
 */
public record MatchPositions(List<PositionStint> stints) {
  public static final MatchPositions NONE = new MatchPositions(List.of());

  public MatchPositions {
    stints = List.copyOf(stints);
  }

  /**
   * Stints for all of everyone's time on the pitch. Where the known ones leave a gap, a player has
   * the position that they had last or take next, and failing both the sheet's.
   */
  public static MatchPositions completed(MatchSheet sheet, List<PositionStint> known) {
    return new MatchPositions(
        Stream.of(Side.values())
            .flatMap(side -> new GapFilling(sheet, side, known).stints().stream())
            .toList());
  }

  /** One side's part. */
  public MatchPositions of(Side side) {
    return new MatchPositions(stints.stream().filter(stint -> stint.side() == side).toList());
  }

  /** Empty for a player who did not play, or whom nothing places. */
  public Map<Position, Double> minutes(PlayerId player) {
    Map<Position, Double> minutes = new EnumMap<>(Position.class);
    for (PositionStint stint : stints) {
      if (stint.player().equals(player)) {
        minutes.merge(stint.position(), stint.minutes(), Double::sum);
      }
    }
    return minutes;
  }

  /** Where a player spent longest, or unknown. */
  public Position main(PlayerId player) {
    return PositionAccount.longestFirst(minutes(player)).findFirst().orElse(Position.UNKNOWN);
  }
}
