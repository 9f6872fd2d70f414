package dev.touchline.join;

import dev.touchline.join.Link.Basis;
import dev.touchline.join.Link.PlayerLink;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;

/** Pairs two feeds' players one to one, on the surest basis that each has. */
final class PlayerLinks {
  /** Ids this long do not agree by chance, so two vendors that share one share a scheme. */
  private static final int DISTINCTIVE_ID = 6;

  private static final int FEWEST_TOUCHES = 3;

  /** Minutes by which two vendors' playing times for one player may differ. */
  private static final double SAME_MINUTES = 3;

  /** The share of a player's touches at which one tracked player must be nearest the ball. */
  private static final double CLEAR_MAJORITY = 0.6;

  /** A player whom the events credit, and the tracked team-mate who was nearest the ball. */
  record Touch(PlayerId credited, PlayerId nearest) {}

  private final IdMapping mapping;
  private final Map<Touch, Integer> votes = new HashMap<>();
  private final Map<PlayerId, Integer> touchesOf = new HashMap<>();
  private final List<PlayerLink> links = new ArrayList<>();

  PlayerLinks(IdMapping mapping, List<Touch> touches) {
    this.mapping = mapping;
    for (Touch touch : touches) {
      votes.merge(touch, 1, Integer::sum);
      touchesOf.merge(touch.credited, 1, Integer::sum);
    }
  }

  /** Names play no part. */
  void link(TeamSheet tracking, TeamSheet events) {
    link(new ArrayList<>(tracking.squad()), new ArrayList<>(events.squad()));
  }

  /** As {@link #link}, and then the rest by name, which is all that a bench has. */
  void linkByAnyMeans(TeamSheet first, TeamSheet second) {
    List<Player> these = new ArrayList<>(first.squad());
    List<Player> those = new ArrayList<>(second.squad());
    link(these, those);
    linkByName(these, those);
    link(these, those, Basis.BALL, (one, other) -> isUsuallyNearest(one.id(), other.id(), 1));
    link(these, those, Basis.BALL, PlayerLinks::playAtTheSameTime);
  }

  /** Takes those whom it links off both lists. */
  void linkByName(List<Player> these, List<Player> those) {
    new NameLikeness().surestFirst().forEach(alike -> link(these, those, Basis.NAME, alike));
  }

  private void link(List<Player> tracked, List<Player> logged) {
    link(tracked, logged, Basis.MAPPING, (first, second) -> mapping.pairs(first.id(), second.id()));
    link(tracked, logged, Basis.VENDOR_ID, (first, second) -> isSameId(first.id(), second.id()));
    link(
        tracked,
        logged,
        Basis.SHIRT,
        (first, second) -> first.shirt() != null && Objects.equals(first.shirt(), second.shirt()));
    link(
        tracked,
        logged,
        Basis.BALL,
        (first, second) -> isUsuallyNearest(first.id(), second.id(), FEWEST_TOUCHES));
    // With all team-mates accounted for, a late substitute's one or two touches are enough.
    if (logged.stream().filter(player -> touchesOf.containsKey(player.id())).count() == 1) {
      link(
          tracked,
          logged,
          Basis.BALL,
          (first, second) -> isUsuallyNearest(first.id(), second.id(), 1));
    }
  }

  List<PlayerLink> links() {
    return links;
  }

  int touchesByNearest() {
    return links.stream().mapToInt(link -> votes(link.tracking(), link.events())).sum();
  }

  /** Links the players who fit each other and nobody else, and takes them off both lists. */
  private void link(
      List<Player> tracked, List<Player> logged, Basis basis, BiPredicate<Player, Player> fits) {
    for (Player player : List.copyOf(tracked)) {
      List<Player> partners = logged.stream().filter(other -> fits.test(player, other)).toList();
      if (partners.size() == 1
          && tracked.stream().filter(rival -> fits.test(rival, partners.get(0))).count() == 1) {
        links.add(new PlayerLink(player.id(), partners.get(0).id(), basis));
        tracked.remove(player);
        logged.remove(partners.get(0));
      }
    }
  }

  private static boolean playAtTheSameTime(Player one, Player other) {
    return one.minutes() > 0
        && other.minutes() > 0
        && one.starter() == other.starter()
        && Math.abs(one.minutes() - other.minutes()) <= SAME_MINUTES;
  }

  private static boolean isSameId(PlayerId first, PlayerId second) {
    return first.equals(second)
        || (first.id().equals(second.id()) && first.id().length() >= DISTINCTIVE_ID);
  }

  private boolean isUsuallyNearest(PlayerId tracked, PlayerId logged, int fewestTouches) {
    int count = votes(tracked, logged);
    return count >= fewestTouches && count >= CLEAR_MAJORITY * touchesOf.getOrDefault(logged, 0);
  }

  private int votes(PlayerId tracked, PlayerId logged) {
    return votes.getOrDefault(new Touch(logged, tracked), 0);
  }
}
