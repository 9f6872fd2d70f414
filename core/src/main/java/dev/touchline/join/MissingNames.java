package dev.touchline.join;

import dev.touchline.match.LazyList;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Names the teams and players that one delivery leaves as ids, from the vendor's other feeds. */
final class MissingNames {
  private final List<MatchSheet> feeds;
  private final Map<TeamId, String> teams = new HashMap<>();
  private final Map<List<String>, Map<PlayerId, Player>> players = new ConcurrentHashMap<>();

  private MissingNames(List<MatchSheet> feeds) {
    this.feeds = feeds.stream().sorted(MatchSheet.BY_KICK_OFF).toList();
    for (MatchSheet feed : this.feeds) {
      Stream.of(feed.home(), feed.away())
          .filter(SheetGaps::isNamed)
          .forEach(team -> teams.put(team.id(), team.name()));
    }
  }

  /** In order of kick-off. */
  static List<MatchSheet> filledIn(List<MatchSheet> feeds) {
    MissingNames known = new MissingNames(feeds);
    return known.feeds.stream()
        .map(feed -> feed.withTeams(known.named(feed.home(), feed), known.named(feed.away(), feed)))
        .toList();
  }

  private TeamSheet named(TeamSheet team, MatchSheet feed) {
    return team.withName(
            SheetGaps.isNamed(team) ? team.name() : teams.getOrDefault(team.id(), team.name()))
        .withSquad(new LazyList<>(() -> named(team.squad(), feed)));
  }

  /** A stray id is looked for in its own season only, so that it does not cost every sheet. */
  private List<Player> named(List<Player> squad, MatchSheet feed) {
    long nameless = squad.stream().filter(player -> !SheetGaps.isNamed(player)).count();
    if (nameless == 0) {
      return squad;
    }
    int breadth = 2 * nameless > squad.size() ? 1 : 3;
    Map<PlayerId, Player> known =
        players.computeIfAbsent(source(feed).subList(0, breadth), this::playersFrom);
    return squad.stream()
        .map(
            player ->
                SheetGaps.isNamed(player) || !known.containsKey(player.id())
                    ? player
                    : SheetGaps.filled(player, known.get(player.id())))
        .toList();
  }

  private Map<PlayerId, Player> playersFrom(List<String> source) {
    Map<PlayerId, Player> latest = new HashMap<>();
    feeds.stream()
        .filter(feed -> source(feed).subList(0, source.size()).equals(source))
        .flatMap(feed -> Stream.concat(feed.home().squad().stream(), feed.away().squad().stream()))
        .filter(SheetGaps::isNamed)
        .forEach(player -> latest.put(player.id(), player));
    return latest;
  }

  private static List<String> source(MatchSheet feed) {
    return List.of(feed.id().vendor(), feed.competition(), feed.details().season());
  }
}
