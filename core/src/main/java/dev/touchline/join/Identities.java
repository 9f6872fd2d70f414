package dev.touchline.join;

import static java.util.Objects.requireNonNull;

import dev.touchline.join.FeedGroup.LinkedFeeds;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One id for each team and player across all matches. Of the ids that are shown to be one, the
 * tracking vendor's stands, unless it was made up for a single match.
 */
public final class Identities {
  /** The ids that a vendor uses in one kind of feed. Two of them are never one team or player. */
  private record Scheme(String vendor, boolean tracking) {}

  /** An id as one kind of feed uses it. */
  private record Use(VendorId id, boolean tracking, boolean madeUp) {
    static Use of(VendorId id, MatchSheet feed) {
      return new Use(id, feed.hasTracking(), isMadeUp(id, feed.id()));
    }
  }

  private record Claim(Use first, Use second) {}

  private record Support(Link.Basis basis, int matches) {
    static final Comparator<Support> STRONGEST_FIRST =
        Comparator.comparing(Support::basis).thenComparingInt(support -> -support.matches);

    Support plus(Support other) {
      return new Support(
          basis.compareTo(other.basis) < 0 ? basis : other.basis, matches + other.matches);
    }
  }

  /** Ids known to be one, the one that stands first. */
  private static final class Group {
    final List<Use> uses = new ArrayList<>();
    final Set<Scheme> schemes = new HashSet<>();
  }

  private final Map<Claim, Support> claims = new LinkedHashMap<>();
  private final Map<VendorId, Group> groups = new HashMap<>();
  private final Map<VendorId, String> teamNames = new HashMap<>();
  private final Comparator<Use> standingFirst;

  Identities(
      List<FeedGroup> matches, SeasonNames seasons, IdMapping mapping, Comparator<String> vendors) {
    standingFirst =
        Comparator.comparing(Use::madeUp)
            .thenComparing(use -> !use.tracking)
            .thenComparing(use -> use.id.vendor(), vendors)
            .thenComparing(Use::id, VendorId.ORDER);
    List<MatchSheet> feeds = matches.stream().flatMap(match -> match.feeds.stream()).toList();
    if (!mapping.isEmpty()) {
      claimMapped(feeds, mapping);
    }
    matches.forEach(this::claimShared);
    settleClaims();
    seasons.forEachShared(this::claimByName);
    settleClaims();
    feeds.stream()
        .flatMap(feed -> Stream.of(feed.home(), feed.away()))
        .filter(team -> groups.containsKey(team.id()) && SheetGaps.isNamed(team))
        .forEach(team -> teamNames.put(team.id(), team.name()));
  }

  /** Every id of a team or player, the one that stands first. */
  public List<VendorId> idsOf(VendorId id) {
    Group group = groups.get(id);
    return group == null ? List.of(id) : group.uses.stream().map(Use::id).distinct().toList();
  }

  VendorId inUse(VendorId id) {
    Group group = groups.get(id);
    return group == null ? id : group.uses.get(0).id;
  }

  /** A team that several vendors name goes by one name in every match. */
  TeamSheet named(TeamSheet team) {
    List<VendorId> ids = idsOf(team.id());
    return ids.size() == 1
        ? team
        : ids.stream()
            .filter(teamNames::containsKey)
            .findFirst()
            .map(id -> team.withName(requireNonNull(teamNames.get(id))))
            .orElse(team);
  }

  /** Whether the files gave no id, so that this one was made from the match's. */
  public static boolean isMadeUp(VendorId id, MatchId match) {
    return id.id().startsWith(match.id() + "-home") || id.id().startsWith(match.id() + "-away");
  }

  /** The ids of a sheet's teams and players. */
  public static Stream<VendorId> idsIn(MatchSheet sheet) {
    return Stream.of(sheet.home(), sheet.away())
        .flatMap(
            team -> Stream.concat(Stream.of(team.id()), team.squad().stream().map(Player::id)));
  }

  private void claimMapped(List<MatchSheet> feeds, IdMapping mapping) {
    Map<Boolean, List<Use>> uses =
        feeds.stream()
            .flatMap(feed -> idsIn(feed).map(id -> Use.of(id, feed)))
            .distinct()
            .collect(Collectors.partitioningBy(Use::tracking));
    for (Use tracked : uses.getOrDefault(true, List.of())) {
      if (!mapping.givenFor(tracked.id).isEmpty()) {
        uses.getOrDefault(false, List.of()).stream()
            .filter(other -> IdMapping.Kind.of(other.id) == IdMapping.Kind.of(tracked.id))
            .filter(other -> mapping.pairs(tracked.id, other.id))
            .forEach(other -> claim(tracked, other, Link.Basis.MAPPING));
      }
    }
  }

  private void claimShared(FeedGroup match) {
    for (Link link : match.links) {
      LinkedFeeds pair = match.feedsOf(link);
      claimSides(pair.tracking(), pair.events(), link.swapped(), link.basis());
      claimPlayers(pair.tracking(), pair.events(), link.players());
    }
    for (Duplicate found : match.duplicates) {
      MatchSheet first = match.feed(found.first().feed(), found.tracking());
      MatchSheet second = match.feed(found.second().feed(), found.tracking());
      claimSides(first, second, found.swapped(), Link.Basis.BALL);
      claimPlayers(first, second, found.players());
    }
  }

  private void claimByName(List<MatchSheet> first, List<MatchSheet> second) {
    for (SeasonSquads.SameTeam team : SeasonSquads.sameTeams(first, second, this::inUse)) {
      claim(
          Use.of(team.first(), first.get(0)),
          Use.of(team.second(), second.get(0)),
          Link.Basis.NAME);
      claimPlayers(first.get(0), second.get(0), team.players());
    }
  }

  private void claimSides(MatchSheet first, MatchSheet second, boolean swapped, Link.Basis basis) {
    for (Side side : Side.values()) {
      claim(
          Use.of(first.team(side).id(), first),
          Use.of(second.team(Link.across(side, swapped)).id(), second),
          basis);
    }
  }

  private void claimPlayers(MatchSheet first, MatchSheet second, List<Link.PlayerLink> players) {
    for (Link.PlayerLink player : players) {
      claim(Use.of(player.tracking(), first), Use.of(player.events(), second), player.basis());
    }
  }

  private void claim(Use first, Use second, Link.Basis basis) {
    claims.merge(new Claim(first, second), new Support(basis, 1), Support::plus);
  }

  private void settleClaims() {
    claims.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Support.STRONGEST_FIRST))
        .forEach(claim -> unite(claim.getKey()));
    claims.clear();
  }

  /** A claim that contradicts stronger ones holds in its own match only. */
  private void unite(Claim claim) {
    Group first = groupOf(claim.first);
    Group second = groupOf(claim.second);
    if (first != second && Collections.disjoint(first.schemes, second.schemes)) {
      first.schemes.addAll(second.schemes);
      first.uses.addAll(second.uses);
      second.uses.forEach(use -> groups.put(use.id, first));
    }
    first.uses.sort(standingFirst);
  }

  private Group groupOf(Use use) {
    Group group = groups.computeIfAbsent(use.id, unused -> new Group());
    if (!group.uses.contains(use)) {
      group.uses.add(use);
    }
    if (!use.madeUp) {
      group.schemes.add(new Scheme(use.id.vendor(), use.tracking));
    }
    return group;
  }
}
