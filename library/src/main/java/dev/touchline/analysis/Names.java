package dev.touchline.analysis;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlainName;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.workspace.Workspace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The names of some matches' teams and players, and the way from a name to an id. */
public final class Names {
  private final List<MatchSheet> matches;
  private final Workspace workspace;
  private final Map<TeamId, String> teams = new LinkedHashMap<>();
  private final Once<Map<PlayerId, Player>> players;

  /** Where a name has changed, the latest stands. Squads are read only if a player is asked for. */
  Names(List<MatchSheet> matches, Workspace workspace) {
    this.matches = matches;
    this.workspace = workspace;
    teamSheets().forEach(team -> teams.put(team.id(), team.name()));
    players = new Once<>(() -> byId(teamSheets()));
  }

  public String of(TeamId team) {
    return teams.getOrDefault(team, team.id());
  }

  public String of(PlayerId player) {
    Player known = players.get().get(player);
    return known == null ? player.id() : known.name();
  }

  /** The id that stands for a player whom two feeds know by different ones. */
  public PlayerId inUse(PlayerId player) {
    return (PlayerId) workspace.idsOf(player).get(0);
  }

  /** Every team, by name. */
  public List<TeamId> teams() {
    Map<TeamId, String> plain = new TreeMap<>();
    teams.forEach((team, name) -> plain.put(team, PlainName.of(name)));
    return plain.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  public TeamId team(String idOrName) {
    Lookup<TeamId> lookup = new Lookup<>("team");
    teams().forEach(team -> lookup.add(team, workspace.idsOf(team), of(team)));
    return lookup.find(idOrName);
  }

  /** Looks among everyone who has been in the team's squads. */
  public PlayerId player(String idOrName, TeamId team) {
    return playersOf(team).find(idOrName);
  }

  Lookup<PlayerId> playersOf(TeamId team) {
    return lookup(
        "player of " + of(team), byId(teamSheets().filter(sheet -> sheet.id().equals(team))));
  }

  public List<PlayerId> players(List<String> idsOrNames, TeamId team) {
    return idsOrNames.stream().map(name -> player(name.strip(), team)).distinct().toList();
  }

  public PlayerId player(String idOrName) {
    return lookup("player", players.get()).find(idOrName);
  }

  /** A match's name is "Home v Away" and then its date, so any of those words will find it. */
  public MatchSheet match(String idOrName) {
    Lookup<MatchSheet> lookup = new Lookup<>("match");
    for (MatchSheet match : matches) {
      String date = match.date().map(day -> " " + day).orElse("");
      lookup.add(
          match, workspace.idsOf(match), match.home().name() + " v " + match.away().name() + date);
    }
    return lookup.find(idOrName.replaceAll("(?i)\\s+(vs\\.?|-)\\s+", " v "));
  }

  private Lookup<PlayerId> lookup(String kind, Map<PlayerId, Player> among) {
    Lookup<PlayerId> lookup = new Lookup<>(kind);
    among.forEach(
        (id, player) ->
            lookup.add(id, workspace.idsOf(id), player.name(), player.biography().fullName()));
    return lookup;
  }

  private Stream<TeamSheet> teamSheets() {
    return matches.stream().flatMap(match -> Stream.of(match.home(), match.away()));
  }

  private static Map<PlayerId, Player> byId(Stream<TeamSheet> sheets) {
    Map<PlayerId, Player> latest = new LinkedHashMap<>();
    sheets.forEach(sheet -> sheet.squad().forEach(player -> latest.put(player.id(), player)));
    return latest;
  }
}
