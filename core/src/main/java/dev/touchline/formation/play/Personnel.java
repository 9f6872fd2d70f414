package dev.touchline.formation.play;

import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A side's outfield players, for as long within a period as they stay the same. */
public record Personnel(Interval interval, List<PlayerId> players) {
  public Personnel {
    players = List.copyOf(players);
  }

  public int size() {
    return players.size();
  }

  /** Everyone whom a team sheet has on the pitch, the keeper included, over the whole match. */
  public static List<Personnel> onPitch(List<Player> squad, List<Period> periods) {
    List<Personnel> lineups = new ArrayList<>();
    for (Period period : periods) {
      Set<Double> cuts = new TreeSet<>(List.of(period.duration()));
      for (Player player : squad) {
        for (Interval stint : player.onPitch()) {
          if (stint.period() == period.number()) {
            cuts.add(stint.start());
            cuts.add(stint.end());
          }
        }
      }
      cuts.removeIf(cut -> cut <= 0 || cut > period.duration());
      double start = 0;
      for (double end : cuts) {
        Interval interval = new Interval(period.number(), start, end);
        lineups.add(new Personnel(interval, at(squad, interval.middle())));
        start = end;
      }
    }
    return lineups;
  }

  /** Those whom a team sheet has on the pitch at a moment, in order of id. */
  public static List<PlayerId> at(List<Player> squad, Moment moment) {
    List<PlayerId> players = new ArrayList<>();
    for (Player player : squad) {
      for (Interval stint : player.onPitch()) {
        if (stint.contains(moment)) {
          players.add(player.id());
          break;
        }
      }
    }
    Collections.sort(players);
    return players;
  }
}
