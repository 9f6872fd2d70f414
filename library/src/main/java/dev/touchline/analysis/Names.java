package dev.touchline.analysis;

import dev.touchline.lineup.search.SideSearch;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.workspace.Workspace;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The names of a workspace's teams, players and matches, and the way from a name to an id. */
public final class Names {
  private final Workspace workspace;
  private final Map<TeamId, String> teams = new LinkedHashMap<>();
  private final Map<PlayerId, String> players = new LinkedHashMap<>();

  /** Where a name has changed, the latest stands. */
  public Names(Workspace workspace) {
    this.workspace = workspace;
    for (MatchSheet match : workspace.matches()) {
      for (Side side : Side.values()) {
        TeamSheet team = match.team(side);
        teams.put(team.id(), team.name());
        team.squad().forEach(player -> players.put(player.id(), player.name()));
      }
    }
  }

  public String of(TeamId team) {
    return teams.getOrDefault(team, team.id());
  }

  public String of(PlayerId player) {
    return players.getOrDefault(player, player.id());
  }

  /** Every team, by name. */
  public List<TeamId> teams() {
    return teams.keySet().stream()
        .sorted(
            Comparator.<TeamId, String>comparing(team -> Lookup.plain(of(team)))
                .thenComparing(team -> team))
        .toList();
  }

  public TeamId team(String idOrName) {
    Lookup<TeamId> lookup = new Lookup<>("team");
    teams().forEach(team -> lookup.add(team, workspace.idsOf(team), of(team)));
    return lookup.find(idOrName);
  }

  /** Looks among everyone who has been in the team's squads. */
  public PlayerId player(String idOrName, TeamId team) {
    Lookup<PlayerId> lookup = new Lookup<>("player of " + of(team));
    workspace.matches().stream()
        .flatMap(
            match -> match.sideOf(team).stream().flatMap(side -> match.team(side).squad().stream()))
        .map(Player::id)
        .distinct()
        .forEach(player -> lookup.add(player, workspace.idsOf(player), of(player)));
    return lookup.find(idOrName);
  }

  public List<PlayerId> players(List<String> idsOrNames, TeamId team) {
    return idsOrNames.stream().map(name -> player(name.strip(), team)).distinct().toList();
  }

  /** As {@link #players}, refusing any number but eleven. */
  public List<PlayerId> eleven(List<String> idsOrNames, TeamId team) {
    List<PlayerId> players = players(idsOrNames, team);
    if (players.size() != SideSearch.ELEVEN) {
      throw new RefusedException(
          "A side needs 11 different players, and "
              + of(team)
              + " were given "
              + players.size()
              + ".");
    }
    return players;
  }

  public PlayerId player(String idOrName) {
    Lookup<PlayerId> lookup = new Lookup<>("player");
    players.forEach((player, name) -> lookup.add(player, workspace.idsOf(player), name));
    return lookup.find(idOrName);
  }

  /** A match's name is "Home v Away" and then its date, so any of those words will find it. */
  public MatchSheet match(String idOrName) {
    Lookup<MatchSheet> lookup = new Lookup<>("match");
    for (MatchSheet match : workspace.matches()) {
      String date = match.date().map(day -> " " + day).orElse("");
      lookup.add(
          match, workspace.idsOf(match), match.home().name() + " v " + match.away().name() + date);
    }
    return lookup.find(idOrName.replaceAll("(?i)\\s+(vs\\.?|-)\\s+", " v "));
  }
}
