package dev.touchline.numeric;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Scores for clusterings, each given as a label from zero for every item. */
public final class Partitions {
  private Partitions() {}

  /** Rousseeuw's mean silhouette of two or more clusters: near one when they stand well apart. */
  public static double silhouette(PairTable squared, int[] labels) {
    int[] sizes = new int[IntStream.of(labels).max().orElseThrow() + 1];
    for (int label : labels) {
      sizes[label]++;
    }
    return IntStream.range(0, labels.length)
        .mapToDouble(item -> silhouette(squared, labels, sizes, item))
        .average()
        .orElseThrow();
  }

  /** Hubert and Arabie's adjusted Rand index: one when two clusterings agree, zero by chance. */
  public static double agreement(int[] one, int[] other) {
    int items = one.length;
    double inOne = pairsTogether(items, item -> one[item]);
    double inOther = pairsTogether(items, item -> other[item]);
    double inBoth = pairsTogether(items, item -> ((long) one[item] << Integer.SIZE) + other[item]);
    double byChance = inOne * inOther / (items * (items - 1.0) / 2);
    return (inBoth - byChance) / ((inOne + inOther) / 2 - byChance);
  }

  private static double silhouette(PairTable squared, int[] labels, int[] sizes, int item) {
    int own = labels[item];
    double[] sums = new double[sizes.length];
    for (int other = 0; other < labels.length; other++) {
      sums[labels[other]] += other == item ? 0 : Math.sqrt(squared.get(item, other));
    }
    double within = sums[own] / (sizes[own] - 1);
    double nearest =
        IntStream.range(0, sizes.length)
            .filter(cluster -> cluster != own)
            .mapToDouble(cluster -> sums[cluster] / sizes[cluster])
            .min()
            .orElseThrow();
    double score = (nearest - within) / Math.max(nearest, within);
    return Double.isNaN(score) ? 0 : score;
  }

  private static double pairsTogether(int items, IntToLongFunction label) {
    Map<Long, Integer> seen = new HashMap<>();
    double pairs = 0;
    for (int item = 0; item < items; item++) {
      pairs += seen.merge(label.applyAsLong(item), 1, Integer::sum) - 1;
    }
    return pairs;
  }
}
