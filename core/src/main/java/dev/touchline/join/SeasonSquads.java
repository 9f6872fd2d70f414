package dev.touchline.join;

import dev.touchline.match.LazyList;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlainName;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Links two vendors' teams and players in one season, where no shared match has done so. */
final class SeasonSquads {
  /** Players whom two teams of like name must share to be one team. */
  private static final int SAME_SQUAD = 7;

  /** One team under two ids, and those of its players who were found by name. */
  record SameTeam(TeamId first, TeamId second, List<Link.PlayerLink> players) {}

  private SeasonSquads() {}

  /**
   * @param inUse gives the same for two ids that are already known to be one
   */
  static List<SameTeam> sameTeams(
      List<MatchSheet> first, List<MatchSheet> second, UnaryOperator<VendorId> inUse) {
    List<SameTeam> found = new ArrayList<>();
    List<TeamSheet> theirs = squads(second);
    for (TeamSheet team : squads(first)) {
      for (TeamSheet other : theirs) {
        boolean known = inUse.apply(team.id()).equals(inUse.apply(other.id()));
        if (known || PlainName.alike(team.name(), other.name())) {
          PlayerLinks players = new PlayerLinks(IdMapping.NONE, List.of());
          players.linkByName(unlinked(team, other, inUse), unlinked(other, team, inUse));
          if (known || players.links().size() >= SAME_SQUAD) {
            found.add(new SameTeam(team.id(), other.id(), players.links()));
          }
        }
      }
    }
    return found;
  }

  private static List<Player> unlinked(
      TeamSheet team, TeamSheet other, UnaryOperator<VendorId> inUse) {
    Set<VendorId> theirs =
        other.squad().stream().map(Player::id).map(inUse).collect(Collectors.toSet());
    List<Player> players = new ArrayList<>(team.squad());
    players.removeIf(player -> theirs.contains(inUse.apply(player.id())));
    return players;
  }

  /** Each team with everybody who was named in any of its squads. */
  private static List<TeamSheet> squads(List<MatchSheet> season) {
    Map<TeamId, List<TeamSheet>> byTeam =
        season.stream()
            .flatMap(feed -> Stream.of(feed.home(), feed.away()))
            .collect(Collectors.groupingBy(TeamSheet::id, TreeMap::new, Collectors.toList()));
    return byTeam.values().stream()
        .map(sheets -> sheets.get(0).withSquad(new LazyList<>(() -> everybodyIn(sheets))))
        .toList();
  }

  private static List<Player> everybodyIn(List<TeamSheet> sheets) {
    Map<PlayerId, Player> players = new TreeMap<>();
    sheets.forEach(sheet -> sheet.squad().forEach(player -> players.put(player.id(), player)));
    return List.copyOf(players.values());
  }
}
