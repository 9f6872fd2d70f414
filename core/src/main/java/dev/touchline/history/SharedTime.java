package dev.touchline.history;

import dev.touchline.match.Interval;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who played for a team in some matches, and for how long beside whom. */
public final class SharedTime {
  private final List<TeamMatch> matches;
  private final PlayerIndex index = new PlayerIndex();
  private final Map<PlayerId, String> names = new HashMap<>();
  private final double[][] minutes;

  /** Reads one team's matches, earliest first. */
  public SharedTime(List<TeamMatch> matches) {
    this.matches = matches;
    for (TeamMatch match : matches) {
      for (Player player : match.team().squad()) {
        index.enrol(player.id());
        names.put(player.id(), player.name());
      }
    }
    minutes = new double[names.size()][names.size()];
    matches.forEach(match -> add(match.team().squad()));
  }

  private void add(List<Player> squad) {
    int[] numbers = squad.stream().mapToInt(player -> index.find(player.id())).toArray();
    for (int a = 0; a < numbers.length; a++) {
      for (int b = 0; b <= a; b++) {
        minutes[numbers[a]][numbers[b]] += overlap(squad.get(a), squad.get(b));
        minutes[numbers[b]][numbers[a]] = minutes[numbers[a]][numbers[b]];
      }
    }
  }

  private static double overlap(Player one, Player other) {
    double seconds = 0;
    for (Interval stint : one.onPitch()) {
      for (Interval otherStint : other.onPitch()) {
        seconds += stint.overlap(otherStint);
      }
    }
    return seconds / 60;
  }

  /** The team, by its latest name. */
  public Team team() {
    return Team.of(matches.get(matches.size() - 1).team());
  }

  /** The player by the latest name, or by id if no team sheet lists one. */
  public Teammate named(PlayerId player) {
    return new Teammate(player, names.getOrDefault(player, player.id()));
  }

  /** Minutes that both were on the pitch; a player's own minutes if both are one. */
  public double minutes(PlayerId one, PlayerId other) {
    int first = index.find(one);
    int second = index.find(other);
    return first < 0 || second < 0 ? 0 : minutes[first][second];
  }
}
