package dev.touchline.numeric;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Ward's hierarchical clustering by the nearest-neighbour chain: quadratic time, and no memory
 * beyond the distances. Ties go to the chain's last link, and then to the lowest index.
 */
public final class Ward {
  /** Each cluster goes by the number of one of its items. */
  private record Merge(int kept, int absorbed, double height) {}

  private final int items;
  private final List<Merge> merges;

  private Ward(int items, List<Merge> merges) {
    this.items = items;
    this.merges = merges;
  }

  /** Clusters by squared distances, which it overwrites. */
  public static Ward cluster(PairTable squared) {
    List<Merge> merges = new Chain(squared).mergeAll();
    merges.sort(Comparator.comparingDouble(Merge::height));
    return new Ward(squared.items(), merges);
  }

  /** The distance at each merge, rising. */
  public double[] heights() {
    return merges.stream().mapToDouble(Merge::height).toArray();
  }

  /** Each item's cluster when so many are left, numbered from zero in order of first appearance. */
  public int[] cut(int clusters) {
    int[] parent = IntStream.range(0, items).toArray();
    for (Merge merge : merges.subList(0, items - clusters)) {
      parent[merge.absorbed] = merge.kept;
    }
    Map<Integer, Integer> numbers = new HashMap<>();
    int[] labels = new int[items];
    for (int item = 0; item < items; item++) {
      // A parent is always the lower number, so it already points at its root.
      parent[item] = parent[parent[item]];
      numbers.putIfAbsent(parent[item], numbers.size());
      labels[item] = numbers.getOrDefault(parent[item], 0);
    }
    return labels;
  }

  private static final class Chain {
    private final PairTable squared;
    private final int[] sizes;

    /** The clusters left, rising. */
    private final int[] live;

    private int left;

    Chain(PairTable squared) {
      this.squared = squared;
      left = squared.items();
      live = IntStream.range(0, left).toArray();
      sizes = new int[left];
      Arrays.fill(sizes, 1);
    }

    List<Merge> mergeAll() {
      List<Merge> merges = new ArrayList<>();
      int[] chain = new int[left];
      int length = 0;
      while (left > 1) {
        if (length == 0) {
          chain[length++] = live[0];
        }
        int tip = chain[length - 1];
        int nearest = nearestTo(tip);
        if (length > 1 && squared.get(tip, chain[length - 2]) <= squared.get(tip, nearest)) {
          length -= 2;
          merges.add(merge(Math.min(tip, chain[length]), Math.max(tip, chain[length])));
        } else {
          chain[length++] = nearest;
        }
      }
      return merges;
    }

    private int nearestTo(int cluster) {
      int nearest = -1;
      float least = Float.POSITIVE_INFINITY;
      for (int index = 0; index < left; index++) {
        int other = live[index];
        if (other != cluster && squared.get(cluster, other) < least) {
          least = squared.get(cluster, other);
          nearest = other;
        }
      }
      return nearest;
    }

    /** The update of Lance and Williams. */
    private Merge merge(int kept, int absorbed) {
      int gone = Arrays.binarySearch(live, 0, left, absorbed);
      left--;
      System.arraycopy(live, gone + 1, live, gone, left - gone);
      double between = squared.get(kept, absorbed);
      for (int index = 0; index < left; index++) {
        int other = live[index];
        if (other != kept) {
          double size = sizes[other];
          double sum =
              (size + sizes[kept]) * squared.get(kept, other)
                  + (size + sizes[absorbed]) * squared.get(absorbed, other)
                  - size * between;
          squared.set(kept, other, (float) (sum / (size + sizes[kept] + sizes[absorbed])));
        }
      }
      sizes[kept] += sizes[absorbed];
      return new Merge(kept, absorbed, Math.sqrt(between));
    }
  }
}
