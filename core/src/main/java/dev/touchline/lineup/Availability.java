package dev.touchline.lineup;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Who is still with a team, as far as team sheets can tell. */
public final class Availability {
  private Availability() {}

  /**
   * Those named in the team's latest squads, in order of id. A player whom another team of the same
   * competition has named since has left; one whom his country has named has not.
   */
  public static List<PlayerId> of(TeamId team, History history, int recentSquads) {
    List<TeamMatch> named =
        history.of(team).stream().filter(match -> !match.team().squad().isEmpty()).toList();
    if (named.isEmpty()) {
      return List.of();
    }
    Set<PlayerId> players = new TreeSet<>();
    for (TeamMatch match : named.subList(Math.max(0, named.size() - recentSquads), named.size())) {
      match.team().squad().forEach(player -> players.add(player.id()));
    }
    Map<PlayerId, TeamId> lastTeam = new HashMap<>();
    for (PlayedMatch match : history.of(Competition.of(named.get(named.size() - 1).sheet()))) {
      for (TeamMatch side : match.sides()) {
        side.team().squad().forEach(player -> lastTeam.put(player.id(), side.team().id()));
      }
    }
    return players.stream()
        .filter(player -> lastTeam.getOrDefault(player, team).equals(team))
        .toList();
  }
}
