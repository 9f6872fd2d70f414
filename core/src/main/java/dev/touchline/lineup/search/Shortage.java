package dev.touchline.lineup.search;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.PlayerId;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says why a squad cannot field a side, by the smallest group of positions that is at fault. */
final class Shortage {
  private final List<Slot> slots;
  private final int[] squad;
  private final int[] mustPlay;

  private Shortage(List<PlayerId> squad, List<Slot> slots, Collection<PlayerId> mustPlay) {
    this.slots = slots;
    this.squad = squad.stream().mapToInt(player -> SlotMatching.openTo(player, slots)).toArray();
    this.mustPlay =
        mustPlay.stream().mapToInt(player -> SlotMatching.openTo(player, slots)).toArray();
  }

  static String explain(List<PlayerId> squad, List<Slot> slots, Collection<PlayerId> mustPlay) {
    if (squad.size() < SideSearch.ELEVEN) {
      return count(squad.size(), "player is", "players are") + " available and 11 are needed";
    }
    if (mustPlay.size() > SideSearch.ELEVEN) {
      return mustPlay.size() + " players must play and a side has 11";
    }
    Shortage shortage = new Shortage(squad, slots, mustPlay);
    // Hall's theorem: if no side exists, some group of slots has too few players or too many.
    List<String> positions = slots.stream().map(Slot::name).distinct().toList();
    return IntStream.range(1, 1 << positions.size())
        .map(chosen -> shortage.slotsOf(chosen, positions))
        .boxed()
        .sorted(Comparator.comparingInt(Integer::bitCount))
        .flatMap(group -> shortage.tooFew(group).or(() -> shortage.tooMany(group)).stream())
        .findFirst()
        .orElse("a player who must play is not available or fits no position in this shape");
  }

  private Optional<String> tooFew(int group) {
    long available = IntStream.of(squad).filter(open -> (open & group) != 0).count();
    long needed = Math.max(required(group), SideSearch.ELEVEN - Integer.bitCount(outside(group)));
    if (available >= needed) {
      return Optional.empty();
    }
    return Optional.of(
        count(available, names(group, "") + " is", names(group, "s") + " are")
            + " available and at least "
            + count(needed, "is", "are")
            + " needed");
  }

  private Optional<String> tooMany(int group) {
    long bound = IntStream.of(mustPlay).filter(open -> open != 0 && (open & ~group) == 0).count();
    long room = Math.min(Integer.bitCount(group), SideSearch.ELEVEN - required(outside(group)));
    return bound <= room
        ? Optional.empty()
        : Optional.of(bound + " " + names(group, "s") + " must play and there is room for " + room);
  }

  /** From bits that stand for positions to bits that stand for their slots. */
  private int slotsOf(int chosen, List<String> positions) {
    return IntStream.range(0, slots.size())
        .filter(slot -> (chosen & (1 << positions.indexOf(slots.get(slot).name()))) != 0)
        .map(slot -> 1 << slot)
        .sum();
  }

  private int outside(int group) {
    return ~group & ((1 << slots.size()) - 1);
  }

  private long required(int group) {
    return members(group).stream().filter(slot -> !slot.optional()).count();
  }

  private List<Slot> members(int group) {
    return IntStream.range(0, slots.size())
        .filter(slot -> (group & (1 << slot)) != 0)
        .mapToObj(slots::get)
        .toList();
  }

  private String names(int group, String ending) {
    return members(group).stream()
        .map(slot -> slot.name() + ending)
        .distinct()
        .collect(joining(" or "));
  }

  private static String count(long number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }
}
