package dev.touchline.history;

import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers players from zero as they are first met, so that counts can live in arrays. */
public final class PlayerIndex {
  private final List<PlayerId> players = new ArrayList<>();
  private final Map<PlayerId, Integer> numbers = new HashMap<>();

  public int enrol(PlayerId player) {
    int number = find(player);
    if (number < 0) {
      number = players.size();
      players.add(player);
      numbers.put(player, number);
    }
    return number;
  }

  /** The player's number, or -1 without one. */
  public int find(PlayerId player) {
    return numbers.getOrDefault(player, -1);
  }

  public List<PlayerId> players() {
    return List.copyOf(players);
  }
}
