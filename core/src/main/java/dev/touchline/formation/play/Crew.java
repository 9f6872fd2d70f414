package dev.touchline.formation.play;

import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import java.util.List;

/** A side's outfield players, for as long within a period as they stay the same. */
public record Crew(Interval interval, List<PlayerId> players) {
  public Crew {
    players = List.copyOf(players);
  }

  public int size() {
    return players.size();
  }
}
