package dev.touchline.numeric;

import java.util.ArrayList;
import java.util.List;

/** Cuts a list into parts, so that only so much is in memory at once. */
public final class Batches {
  private Batches() {}

  /** Copies, in order. All but the last have the size given. */
  public static <T> List<List<T>> of(List<T> items, int size) {
    List<List<T>> batches = new ArrayList<>();
    for (int start = 0; start < items.size(); start += size) {
      batches.add(List.copyOf(items.subList(start, Math.min(items.size(), start + size))));
    }
    return batches;
  }
}
