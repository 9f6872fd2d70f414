package dev.touchline.formation.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random samples that are the same on every run. */
final class Draw {
  private static final long SEED = 1;

  private Draw() {}

  /** All the items, in their order, unless there are too many. */
  static <T> List<T> atMost(int count, List<T> items) {
    return items.size() <= count ? items : shuffled(items, SEED).subList(0, count);
  }

  static <T> List<T> shuffled(List<T> items, long seed) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, new Random(seed));
    return shuffled;
  }
}
