package dev.touchline.numeric;

import java.util.stream.IntStream;

/** A single-precision value for each unordered pair of items, in one array. */
public final class PairTable {
  private final int items;
  private final float[] values;

  public PairTable(int items) {
    this.items = items;
    this.values = new float[Math.toIntExact((long) items * (items - 1) / 2)];
  }

  public int items() {
    return items;
  }

  /** Of two different items, in either order. */
  public float get(int one, int other) {
    return values[index(one, other)];
  }

  public void set(int one, int other, float value) {
    values[index(one, other)] = value;
  }

  public PairTable copy() {
    return among(IntStream.range(0, items).toArray());
  }

  /** A table of its own for some different items, numbered in the order given. */
  public PairTable among(int[] chosen) {
    PairTable table = new PairTable(chosen.length);
    for (int one = 0; one < chosen.length; one++) {
      for (int other = 0; other < one; other++) {
        table.set(one, other, get(chosen[one], chosen[other]));
      }
    }
    return table;
  }

  private static int index(int one, int other) {
    long high = Math.max(one, other);
    return (int) ((high * (high - 1)) >> 1) + Math.min(one, other);
  }
}
