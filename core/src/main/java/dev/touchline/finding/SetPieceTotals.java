package dev.touchline.finding;

import dev.touchline.event.Action;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some set pieces of one team or against it, added up. */
public record SetPieceTotals(List<TakenSetPiece> all) {
  public SetPieceTotals {
    all = List.copyOf(all);
  }

  /** Something that several of them share, such as a taker or a target, and those that do. */
  public record Group<K>(K key, SetPieceTotals totals) {}

  public SetPieceTotals where(Predicate<TakenSetPiece> kept) {
    return new SetPieceTotals(all.stream().filter(kept).toList());
  }

  public SetPieceTotals of(Action.Restart kind) {
    return where(one -> one.kind() == kind);
  }

  /** The largest group first, then the one met first. Those without a key are left out. */
  public <K> List<Group<K>> by(Function<TakenSetPiece, @Nullable K> key) {
    Map<K, List<TakenSetPiece>> groups = new LinkedHashMap<>();
    for (TakenSetPiece one : all) {
      K shared = key.apply(one);
      if (shared != null) {
        groups.computeIfAbsent(shared, first -> new ArrayList<>()).add(one);
      }
    }
    return groups.entrySet().stream()
        .map(group -> new Group<>(group.getKey(), new SetPieceTotals(group.getValue())))
        .sorted(Comparator.comparingInt(group -> -group.totals.count()))
        .toList();
  }

  public int count() {
    return all.size();
  }

  public int firstContacts() {
    return where(one -> one.isIntoBox() && one.receiver() != null).count();
  }

  public int shots() {
    return all.stream().mapToInt(TakenSetPiece::shots).sum();
  }

  public int secondPhaseShots() {
    return all.stream().mapToInt(TakenSetPiece::secondPhaseShots).sum();
  }

  public double xg() {
    return all.stream().mapToDouble(TakenSetPiece::xg).sum();
  }

  public int goals() {
    return all.stream().mapToInt(TakenSetPiece::goals).sum();
  }
}
