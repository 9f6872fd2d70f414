package dev.touchline.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class WardTest {
  @Test
  void heightsEqualThoseOfMergingTheCheapestPairEachTime() {
    Random random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      double[] points = random.doubles(30, 0, 10).toArray();

      assertThat(Ward.cluster(squared(points)).heights())
          .containsExactly(greedyHeights(points), within(1e-4));
    }
  }

  @Test
  void cutsIntoTheGroupsEvenWhenPointsCoincide() {
    assertThat(Ward.cluster(squared(5, 0, 5, 20, 0, 5, 20)).cut(3))
        .containsExactly(0, 1, 0, 2, 1, 0, 2);
  }

  @Test
  void silhouetteAndAgreementMatchWorkedExamples() {
    assertThat(Partitions.silhouette(squared(0, 2, 10, 12), new int[] {0, 0, 1, 1}))
        .isCloseTo((9.0 / 11 + 7.0 / 9) / 2, within(1e-9));
    assertThat(Partitions.agreement(new int[] {0, 0, 1, 1}, new int[] {1, 1, 0, 0})).isEqualTo(1);
    assertThat(Partitions.agreement(new int[] {0, 0, 1, 2}, new int[] {0, 0, 1, 1}))
        .isCloseTo(4.0 / 7, within(1e-9));
  }

  private static PairTable squared(double... points) {
    PairTable table = new PairTable(points.length);
    for (int one = 0; one < points.length; one++) {
      for (int other = 0; other < one; other++) {
        table.set(one, other, (float) Math.pow(points[one] - points[other], 2));
      }
    }
    return table;
  }

  private record Group(int size, double mean) {
    double height(Group other) {
      return Math.sqrt(2.0 * size * other.size / (size + other.size)) * Math.abs(mean - other.mean);
    }
  }

  /** On a line the cheapest merge is always of two neighbours. */
  private static double[] greedyHeights(double[] points) {
    List<Group> groups =
        new ArrayList<>(DoubleStream.of(points).sorted().mapToObj(at -> new Group(1, at)).toList());
    double[] heights = new double[points.length - 1];
    for (int merge = 0; merge < heights.length; merge++) {
      int best = 1;
      for (int right = 2; right < groups.size(); right++) {
        if (groups.get(right).height(groups.get(right - 1))
            < groups.get(best).height(groups.get(best - 1))) {
          best = right;
        }
      }
      Group one = groups.remove(best);
      Group other = groups.get(best - 1);
      int size = one.size + other.size;
      heights[merge] = one.height(other);
      groups.set(best - 1, new Group(size, (one.size * one.mean + other.size * other.mean) / size));
    }
    return heights;
  }
}
