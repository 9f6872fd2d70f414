package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Lets players out of position into a side only where it cannot be fielded without them. */
public final class StandIns {
  private StandIns() {}

  /**
   * Closes each slot to stand-ins in turn, and opens it again if that leaves no side. So the
   * earlier slots have first call on the regulars.
   *
   * @param forRegulars the slots, closed to stand-ins
   * @param withStandIns the same slots, open to them
   */
  public static List<Slot> whereNeeded(
      List<Slot> forRegulars,
      List<Slot> withStandIns,
      List<PlayerId> pool,
      Collection<PlayerId> mustPlay) {
    SideValue anySide = SideValue.ofPlayers(pool, new double[pool.size()]);
    List<Slot> slots = new ArrayList<>(withStandIns);
    for (int place = 0; place < slots.size(); place++) {
      slots.set(place, forRegulars.get(place));
      if (SideSearch.find(anySide, slots, mustPlay, 1).isEmpty()) {
        slots.set(place, withStandIns.get(place));
      }
    }
    return slots;
  }
}
