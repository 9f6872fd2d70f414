package dev.touchline.tracking;

import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.List;

/**
 * One period's frames in pitch coordinates: ends as in the stadium, and +y on the left of a team
 * that attacks rightwards. Every track has one position for each frame of the clock.
 *
 * @param possessions in order, short ones included; between them the ball is dead or loose
 * @param setPieces the play just after corners, free kicks and long throws near goal
 */
public record TrackedPeriod(
    int number,
    FrameClock clock,
    Track ball,
    List<TrackedPlayer> players,
    Direction homeAttacks,
    List<KeeperStint> keepers,
    List<Possession> possessions,
    List<Interval> setPieces) {
  public TrackedPeriod {
    players = List.copyOf(players);
    keepers = List.copyOf(keepers);
    possessions = List.copyOf(possessions);
    setPieces = List.copyOf(setPieces);
  }

  public Direction attackOf(Side side) {
    return side == Side.HOME ? homeAttacks : homeAttacks.reversed();
  }

  public List<TrackedPlayer> playersOf(Side side) {
    return players.stream().filter(player -> player.side() == side).toList();
  }

  public boolean keepsGoal(PlayerId player, double seconds) {
    Moment moment = new Moment(number, seconds);
    for (KeeperStint stint : keepers) {
      if (stint.player().equals(player) && stint.interval().contains(moment)) {
        return true;
      }
    }
    return false;
  }
}
