package dev.touchline.lineup.squad;

import static java.util.Objects.requireNonNull;

import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.search.Slot;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Some formations' slots, each open to some of a pool, and the exact search across them. */
public final class Layouts {
  private final Map<PlayerId, Candidate> pool = new LinkedHashMap<>();
  private final Map<FormationUse, List<Slot>> layouts = new LinkedHashMap<>();
  private final ToDoubleFunction<FormationUse> worthOfShape;

  /** Says how a player suits a position. */
  public interface Suitability {
    /** Null where the player may not be put. */
    @Nullable Fit of(Candidate player, Position position);
  }

  /** Between equal sides, the earlier formation is preferred. */
  public Layouts(
      List<FormationUse> formations,
      ToDoubleFunction<FormationUse> worthOfShape,
      List<Candidate> players,
      Suitability suitability) {
    this.worthOfShape = worthOfShape;
    players.forEach(player -> pool.put(player.id(), player));
    Map<Position, Slot> slots = new EnumMap<>(Position.class);
    for (FormationUse use : formations) {
      layouts.put(
          use,
          use.formation().positions().stream()
              .map(position -> slots.computeIfAbsent(position, key -> slot(key, suitability)))
              .toList());
    }
  }

  private Slot slot(Position position, Suitability suitability) {
    Map<PlayerId, Fit> fits = new HashMap<>();
    for (Candidate player : pool.values()) {
      Fit fit = suitability.of(player, position);
      if (fit != null) {
        fits.put(player.id(), fit);
      }
    }
    return new Slot(position.label(), fits);
  }

  /**
   * Up to {@code count} different elevens, each in its best formation, the least makeshift first
   * and then the most valuable.
   */
  public List<Arrangement> best(SideValue value, Collection<PlayerId> mustPlay, int count) {
    record Found(FormationUse use, List<Slot> slots, Eleven side, double value) {}
    List<Found> found = new ArrayList<>();
    layouts.forEach(
        (use, slots) -> {
          for (Eleven side : SideSearch.find(value, slots, mustPlay, count)) {
            found.add(new Found(use, slots, side, side.value() + worthOfShape.applyAsDouble(use)));
          }
        });
    Set<List<PlayerId>> seen = new HashSet<>();
    return found.stream()
        .sorted(
            Comparator.comparingInt((Found one) -> one.side.makeshift())
                .thenComparingDouble(one -> -one.value))
        .filter(one -> seen.add(one.side.players()))
        .limit(count)
        .map(
            one ->
                new Arrangement(
                    one.use, arranged(one.side, one.slots), one.value, one.side.makeshift()))
        .toList();
  }

  /** Why {@link #best} finds no side in the first formation. */
  public String shortage(Collection<PlayerId> mustPlay) {
    return SideSearch.shortage(
        List.copyOf(pool.keySet()), layouts.values().iterator().next(), mustPlay);
  }

  /**
   * Players who share a position, such as two centre backs, take the side that they are used to.
   */
  private List<Candidate> arranged(Eleven side, List<Slot> slots) {
    List<Candidate> players = new ArrayList<>();
    Eleven.arranged(side.players(), slots).forEach(id -> players.add(requireNonNull(pool.get(id))));
    for (int left = 0; left < slots.size(); left++) {
      for (int right = left + 1; right < slots.size(); right++) {
        if (slots.get(left).name().equals(slots.get(right).name())
            && players.get(right).versatility().lean() > players.get(left).versatility().lean()) {
          Collections.swap(players, left, right);
        }
      }
    }
    return players;
  }
}
