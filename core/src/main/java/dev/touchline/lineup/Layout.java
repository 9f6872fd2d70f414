package dev.touchline.lineup;

import dev.touchline.history.Member;
import dev.touchline.history.Squad;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.search.Slot;
import dev.touchline.lineup.search.StandIns;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The slots of a side in rows, from the goalkeeper forwards and each row from left to right. */
public record Layout(List<List<Slot>> rows) {
  /** A player belongs in a line or a post where he has spent this share of his time. */
  static final double AT_HOME = 0.2;

  public List<Slot> slots() {
    List<Slot> slots = new ArrayList<>();
    rows.forEach(slots::addAll);
    return slots;
  }

  /**
   * The paper's layout: a goalkeeper and three lines within bounds. A player of whom nothing is
   * known may play outfield, and in goal if the pool has no known goalkeeper.
   *
   * @param told positions that players can also fill
   */
  public static Layout ofLines(
      Bounds bounds, List<PlayerId> pool, Squad squad, Map<PlayerId, Post> told) {
    boolean hasKeeper = pool.stream().anyMatch(player -> squad.get(player).keepsGoal());
    List<List<Slot>> rows = new ArrayList<>();
    for (Line line : Line.values()) {
      Map<PlayerId, Double> fit = new HashMap<>();
      for (PlayerId player : pool) {
        Member member = squad.get(player);
        Post post = told.get(player);
        boolean unknown =
            post == null && member.line().isEmpty() && (line != Line.GOAL || !hasKeeper);
        if (post != null && post.line() == line) {
          fit.put(player, 1.0);
        } else if (member.shareIn(line) >= AT_HOME || unknown) {
          fit.put(player, member.shareIn(line));
        }
      }
      rows.add(row(line, bounds.of(line), Map.copyOf(fit)));
    }
    return new Layout(rows);
  }

  /**
   * The best side within the bounds or, if the pool cannot fill them, as near as it allows. The
   * pool must have eleven players.
   */
  public static Eleven bestWithin(Bounds bounds, SideValue value, Squad squad) {
    Map<PlayerId, Double> anyone = new HashMap<>();
    value.squad().forEach(player -> anyone.put(player, 1.0));
    for (Bounds tried : List.of(bounds, Bounds.ANY)) {
      List<Eleven> sides =
          SideSearch.find(
              value, ofLines(tried, value.squad(), squad, Map.of()).slots(), Set.of(), 1);
      if (!sides.isEmpty()) {
        return sides.get(0);
      }
    }
    return SideSearch.best(
        value, Collections.nCopies(SideSearch.ELEVEN, new Slot("player", anyone)));
  }

  private static List<Slot> row(Line line, Bounds.Range range, Map<PlayerId, Double> fit) {
    return IntStream.range(0, range.most())
        .mapToObj(place -> new Slot(label(line), fit, place >= range.fewest()))
        .toList();
  }

  static String label(Line line) {
    return switch (line) {
      case GOAL -> "goalkeeper";
      case DEFENCE -> "defender";
      case MIDFIELD -> "midfielder";
      case ATTACK -> "forward";
    };
  }

  /**
   * A named formation, each post open to those who often play there. Only where the pool cannot
   * fill it so is a post opened to stand-ins, the furthest forward first.
   */
  static Layout ofFormation(
      String formation, PlayedPositions positions, List<PlayerId> pool, Brief brief) {
    List<List<Post>> postRows = FormationPosts.posts(formation);
    List<Post> posts = postRows.stream().flatMap(List::stream).toList();
    List<Slot> slots =
        StandIns.whereNeeded(
            posts.stream().map(post -> slot(post, Map.of(), positions, brief)).toList(),
            posts.stream()
                .map(post -> slot(post, positions.standIns(post), positions, brief))
                .toList(),
            pool,
            brief.mustPlay());
    List<List<Slot>> rows = new ArrayList<>();
    int first = 0;
    for (List<Post> row : postRows) {
      rows.add(slots.subList(first, first + row.size()));
      first += row.size();
    }
    return new Layout(rows);
  }

  private static Slot slot(
      Post post, Map<PlayerId, Double> standIns, PlayedPositions positions, Brief brief) {
    Map<PlayerId, Double> fit = new HashMap<>(standIns);
    fit.putAll(positions.regulars(post));
    brief
        .canPlay()
        .forEach(
            (player, told) -> {
              if (post.isNaturalFor(told)) {
                fit.put(player, 1.0);
              }
            });
    return new Slot(post.label(), fit);
  }
}
