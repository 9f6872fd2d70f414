package dev.touchline.join;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlainName;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds feeds of one kind that are of one match. Sheets propose them, and the play decides. */
public final class Duplicates {
  private static final int MOST_TRIED = 16;

  private final Map<String, KickOffIndex> byVendor = new TreeMap<>();
  private final Map<String, Set<String>> words = new HashMap<>();
  private final Map<Set<TeamId>, KickOffIndex> byTeams = new HashMap<>();

  /**
   * @param feeds all have tracking, or all have events
   * @param unchecked those that were stored without a search for copies from their own vendor
   */
  public Duplicates(List<MatchSheet> feeds, Predicate<MatchSheet> unchecked) {
    feeds.stream()
        .collect(Collectors.groupingBy(feed -> feed.id().vendor()))
        .forEach((vendor, own) -> byVendor.put(vendor, new KickOffIndex(own)));
    feeds.stream()
        .collect(Collectors.groupingBy(Duplicates::teams))
        .forEach(
            (teams, meetings) -> {
              if (meetings.stream().anyMatch(unchecked)) {
                byTeams.put(teams, new KickOffIndex(meetings));
              }
            });
  }

  /** The feeds worth comparing with one, so that each pair is proposed once. */
  public List<MatchSheet> candidates(MatchSheet feed) {
    Stream<MatchSheet> ofOthers =
        byVendor.entrySet().stream()
            .filter(vendor -> vendor.getKey().compareTo(feed.id().vendor()) > 0)
            .flatMap(vendor -> vendor.getValue().near(feed))
            .filter(other -> mayBeOne(feed, other))
            .sorted(Comparator.comparingInt(other -> -teamsAlike(feed, other)));
    Stream<MatchSheet> ofOwn =
        Stream.ofNullable(byTeams.get(teams(feed)))
            .flatMap(meetings -> meetings.near(feed))
            .filter(other -> other.id().compareTo(feed.id()) > 0 && scoresFit(feed, other));
    return Stream.concat(ofOthers, ofOwn).limit(MOST_TRIED).toList();
  }

  /** Empty unless the ball takes the same path in both. */
  public static Optional<Duplicate> compare(Match first, Match second) {
    BallPath one = BallPath.of(first);
    BallPath other = BallPath.of(second);
    for (boolean swapped : List.of(false, true)) {
      List<PlayerLinks.Touch> touches = one.sharedTouches(other, swapped);
      if (!touches.isEmpty()) {
        PlayerLinks players = new PlayerLinks(IdMapping.NONE, touches);
        for (Side side : Side.values()) {
          players.linkByAnyMeans(
              first.sheet().team(side), second.sheet().team(Link.across(side, swapped)));
        }
        return Optional.of(
            new Duplicate(
                first.sheet().hasTracking(),
                extent(first, one),
                extent(second, other),
                swapped,
                players.links()));
      }
    }
    return Optional.empty();
  }

  private static Duplicate.Extent extent(Match feed, BallPath path) {
    int frames = feed.tracking().periods().stream().mapToInt(one -> one.clock().frames()).sum();
    return new Duplicate.Extent(feed.sheet().id(), path.minutes(), frames + feed.actions().size());
  }

  /** Without a date only the teams or the id can propose a pair. A vendor may lack their names. */
  private boolean mayBeOne(MatchSheet first, MatchSheet second) {
    int teams = teamsAlike(first, second);
    if (!KickOffIndex.areDated(first, second)) {
      return teams == 2 || (teams == 1 && scoresFit(first, second));
    }
    boolean named = Stream.of(first, second).allMatch(feed -> SheetGaps.isNamed(feed.home()));
    return teams > 0 || (scoresFit(first, second) && (!named || areSimultaneous(first, second)));
  }

  /** A time zone moves a kick-off by whole hours. */
  private static boolean areSimultaneous(MatchSheet first, MatchSheet second) {
    Duration apart = Duration.between(first.kickOff(), second.kickOff()).abs();
    return apart.toMinutes() % 60 == 0 && apart.toHours() <= 12;
  }

  /** How many of the two teams share a name's words, or an id, as converted feeds do. */
  private int teamsAlike(MatchSheet first, MatchSheet second) {
    int alike = 0;
    for (Side side : Side.values()) {
      TeamSheet team = first.team(side);
      alike += areAlike(team, second.home()) || areAlike(team, second.away()) ? 1 : 0;
    }
    return alike;
  }

  private boolean areAlike(TeamSheet first, TeamSheet second) {
    Set<String> these = words.computeIfAbsent(first.name(), PlainName::words);
    Set<String> those = words.computeIfAbsent(second.name(), PlainName::words);
    return first.id().id().equals(second.id().id())
        || these.containsAll(those)
        || those.containsAll(these);
  }

  /** Either way round, since a feed may only guess who is at home. */
  static boolean scoresFit(MatchSheet first, MatchSheet second) {
    Score one = first.score();
    Score other = second.score();
    return one == null
        || other == null
        || one.equals(other)
        || (one.home() == other.away() && one.away() == other.home());
  }

  private static Set<TeamId> teams(MatchSheet feed) {
    return Set.copyOf(List.of(feed.home().id(), feed.away().id()));
  }
}
