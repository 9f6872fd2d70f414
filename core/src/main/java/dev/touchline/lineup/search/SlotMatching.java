package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.Arrays;
import java.util.List;

/**
 * Some players matched to slots, which takes in one more whenever moving the others makes room. The
 * slots beyond eleven are held by vacancies that fit optional slots only, so any eleven that can be
 * seated fills every other slot. Sets that can be seated form a matroid.
 */
final class SlotMatching {
  private static final int EMPTY = 0;

  /** For each slot, the slots that its holder could fill, as bits; that is all that matters. */
  private final int[] holders;

  private int visited;

  SlotMatching(List<Slot> slots) {
    holders = new int[slots.size()];
    int optional = 0;
    for (int slot = 0; slot < holders.length; slot++) {
      optional |= slots.get(slot).optional() ? 1 << slot : 0;
    }
    int vacancies = holders.length - SideSearch.ELEVEN;
    if (vacancies < 0 || vacancies > Integer.bitCount(optional) || holders.length >= Integer.SIZE) {
      throw new IllegalArgumentException(holders.length + " such slots cannot hold just eleven");
    }
    for (int i = 0; i < vacancies; i++) {
      seat(optional);
    }
  }

  private SlotMatching(int[] holders) {
    this.holders = holders;
  }

  /** The slots that a player may fill, as bits. */
  static int openTo(PlayerId player, List<Slot> slots) {
    int open = 0;
    for (int slot = 0; slot < slots.size(); slot++) {
      open |= slots.get(slot).fits().containsKey(player) ? 1 << slot : 0;
    }
    return open;
  }

  SlotMatching copy() {
    return new SlotMatching(Arrays.copyOf(holders, holders.length));
  }

  /** Seats a player who may fill these slots, or changes nothing and returns false. */
  boolean seat(int open) {
    visited = 0;
    return augment(open);
  }

  private boolean augment(int open) {
    int fresh = open & ~visited;
    visited |= fresh;
    for (int rest = fresh; rest != 0; rest &= rest - 1) {
      int slot = Integer.numberOfTrailingZeros(rest);
      if (holders[slot] == EMPTY) {
        holders[slot] = open;
        return true;
      }
    }
    for (int rest = fresh; rest != 0; rest &= rest - 1) {
      int slot = Integer.numberOfTrailingZeros(rest);
      if (augment(holders[slot])) {
        holders[slot] = open;
        return true;
      }
    }
    return false;
  }
}
