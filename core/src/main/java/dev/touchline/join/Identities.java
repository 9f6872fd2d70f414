package dev.touchline.join;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Side;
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
import java.util.stream.Stream;

/**
 * One id for each team and player across all matches. Of the ids that links show to be one, the
 * tracking vendor's stands, unless it was made up for a single match.
 */
public final class Identities {
  /** The ids that a vendor uses in one kind of feed. Two of them are never one team or player. */
  private record Scheme(String vendor, boolean tracking) {}

  private record Claim(VendorId tracking, VendorId events) {}

  private record Support(Link.Basis basis, int matches) {
    static final Comparator<Support> STRONGEST_FIRST =
        Comparator.comparing(Support::basis).thenComparingInt(support -> -support.matches);

    Support plus(Support other) {
      return new Support(
          basis.compareTo(other.basis) < 0 ? basis : other.basis, matches + other.matches);
    }
  }

  /** Ids known to be one. */
  private static final class Group {
    final List<VendorId> ids = new ArrayList<>();
    final Set<Scheme> schemes = new HashSet<>();
  }

  private final Set<VendorId> madeUp = new HashSet<>();
  private final Set<VendorId> tracked = new HashSet<>();
  private final Map<VendorId, Group> groups = new HashMap<>();

  Identities(List<MatchSheet> feeds, List<Pair> pairs, IdMapping mapping) {
    Map<Claim, Support> claims = new LinkedHashMap<>();
    if (!pairs.isEmpty() || !mapping.isEmpty()) {
      feeds.forEach(this::register);
      addMapped(claims, feeds, mapping);
      pairs.forEach(pair -> addLinked(claims, pair));
    }
    claims.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Support.STRONGEST_FIRST))
        .forEach(claim -> unite(claim.getKey()));
  }

  /** Every id of a team or player, the one that stands first. */
  public List<VendorId> idsOf(VendorId id) {
    Group group = groups.get(id);
    return group == null ? List.of(id) : group.ids;
  }

  boolean isEmpty() {
    return groups.isEmpty();
  }

  /** Whether the files gave no id, so that this one was made from the match's. */
  static boolean isMadeUp(VendorId id, MatchSheet feed) {
    return id.id().startsWith(feed.id().id() + "-home")
        || id.id().startsWith(feed.id().id() + "-away");
  }

  /** The ids of a sheet's teams and players. */
  public static Stream<VendorId> idsIn(MatchSheet sheet) {
    return Stream.of(sheet.home(), sheet.away())
        .flatMap(
            team -> Stream.concat(Stream.of(team.id()), team.squad().stream().map(Player::id)));
  }

  private void register(MatchSheet feed) {
    idsIn(feed).filter(id -> isMadeUp(id, feed)).forEach(madeUp::add);
    if (feed.hasTracking()) {
      idsIn(feed).forEach(tracked::add);
    }
  }

  private void addMapped(Map<Claim, Support> claims, List<MatchSheet> feeds, IdMapping mapping) {
    List<VendorId> logged =
        feeds.stream().filter(MatchSheet::hasEvents).flatMap(Identities::idsIn).distinct().toList();
    for (VendorId id :
        tracked.stream()
            .filter(each -> !mapping.givenFor(each).isEmpty())
            .sorted(VendorId.ORDER)
            .toList()) {
      logged.stream()
          .filter(
              other ->
                  IdMapping.Kind.of(other) == IdMapping.Kind.of(id) && mapping.pairs(id, other))
          .forEach(other -> claim(claims, id, other, Link.Basis.MAPPING));
    }
  }

  private static void addLinked(Map<Claim, Support> claims, Pair pair) {
    Link link = pair.link();
    for (Side side : Side.values()) {
      claim(
          claims,
          pair.tracking().team(side).id(),
          pair.events().team(link.across(side)).id(),
          link.basis());
    }
    link.players()
        .forEach(player -> claim(claims, player.tracking(), player.events(), player.basis()));
  }

  private static void claim(
      Map<Claim, Support> claims, VendorId tracking, VendorId events, Link.Basis basis) {
    claims.merge(new Claim(tracking, events), new Support(basis, 1), Support::plus);
  }

  /** A claim that contradicts stronger ones holds in its own match only. */
  private void unite(Claim claim) {
    Group first = groupOf(claim.tracking, true);
    Group second = groupOf(claim.events, false);
    if (first != second && Collections.disjoint(first.schemes, second.schemes)) {
      first.schemes.addAll(second.schemes);
      first.ids.addAll(second.ids);
      first.ids.sort(
          Comparator.<VendorId, Boolean>comparing(madeUp::contains)
              .thenComparing(id -> !tracked.contains(id))
              .thenComparing(VendorId.ORDER));
      second.ids.forEach(id -> groups.put(id, first));
    }
  }

  private Group groupOf(VendorId id, boolean inTracking) {
    Group group = groups.computeIfAbsent(id, unused -> new Group());
    if (group.ids.isEmpty()) {
      group.ids.add(id);
    }
    if (!madeUp.contains(id)) {
      group.schemes.add(new Scheme(id.vendor(), inTracking));
    }
    return group;
  }
}
