package dev.touchline.formation.position;

import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

  /** Everyone where the team sheet lists them, in no known formation. */
  public static MatchPositions listed(MatchSheet sheet) {
    List<PositionStint> stints = new ArrayList<>();
    for (Side side : Side.values()) {
      for (Player player : sheet.team(side).squad()) {
        Position position = player.position().sided();
        for (Interval stint :
            position == Position.UNKNOWN ? List.<Interval>of() : player.onPitch()) {
          stints.add(
              new PositionStint(
                  side, player.id(), stint, position, position.abbreviation(), Naming.UNKNOWN));
        }
      }
    }
    return new MatchPositions(stints);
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

  /** Where a player began, or came on. */
  public Optional<PositionStint> first(PlayerId player) {
    return stints.stream().filter(stint -> stint.player().equals(player)).findFirst();
  }

  public Optional<PositionStint> at(PlayerId player, Moment moment) {
    return stints.stream()
        .filter(stint -> stint.interval().contains(moment) && stint.player().equals(player))
        .findFirst();
  }

  /** The full formation in which a side began, where it is known. */
  public Optional<Formation> startingFormation(Side side) {
    return stints.stream()
        .filter(stint -> stint.side() == side)
        .min(Comparator.comparing(stint -> stint.interval().from()))
        .flatMap(stint -> Formation.named(stint.formation()))
        .filter(Formation::isFullSide);
  }
}
