package dev.touchline.results;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A row for one item of a larger result, such as a role of a spell. */
public record ItemOf<W, I>(W whole, I item) {
  static <W, I> List<ItemOf<W, I>> all(List<W> wholes, Function<W, List<I>> items) {
    return wholes.stream()
        .flatMap(whole -> items.apply(whole).stream().map(item -> new ItemOf<>(whole, item)))
        .toList();
  }

  /** For results that keep parallel lists: each item is an index into them. */
  static <W> List<ItemOf<W, Integer>> indices(List<W> wholes, Function<W, List<?>> items) {
    return all(wholes, whole -> IntStream.range(0, items.apply(whole).size()).boxed().toList());
  }
}
