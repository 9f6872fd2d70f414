package dev.touchline.backtest;

import dev.touchline.history.Member;
import dev.touchline.history.Squad;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.search.Slot;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The paper's programme as printed: a goalkeeper and three lines within bounds, with no flanks. */
final class PaperSelection {
  /** A player belongs in a line that has taken this share of their time. */
  private static final double AT_HOME = 0.2;

  private PaperSelection() {}

  /**
   * The best side within the bounds or, if the pool cannot fill them, as near as it allows. The
   * pool must have eleven players.
   */
  static Eleven best(Bounds bounds, SideValue value, Squad squad) {
    Map<PlayerId, Fit> anyone = new HashMap<>();
    value.squad().forEach(player -> anyone.put(player, Fit.plain(0)));
    return Stream.<Supplier<List<Slot>>>of(
            () -> slots(bounds, value.squad(), squad),
            () -> slots(Bounds.ANY, value.squad(), squad),
            () -> Collections.nCopies(SideSearch.ELEVEN, new Slot("player", anyone)))
        .flatMap(slots -> SideSearch.find(value, slots.get(), Set.of(), 1).stream())
        .findFirst()
        .orElseThrow();
  }

  /** A player of whom nothing is known may play outfield, and in goal if nobody else can. */
  private static List<Slot> slots(Bounds bounds, List<PlayerId> pool, Squad squad) {
    boolean hasKeeper = pool.stream().anyMatch(player -> squad.get(player).keepsGoal());
    List<Slot> slots = new ArrayList<>();
    for (Line line : Line.values()) {
      Map<PlayerId, Fit> fits = new HashMap<>();
      for (PlayerId player : pool) {
        Member member = squad.get(player);
        if (member.shareIn(line) >= AT_HOME
            || (member.line().isEmpty() && (line != Line.GOAL || !hasKeeper))) {
          fits.put(player, Fit.plain(0));
        }
      }
      for (int place = 0; place < bounds.of(line).most(); place++) {
        slots.add(new Slot(line.name(), fits, place >= bounds.of(line).fewest()));
      }
    }
    return slots;
  }
}
