package dev.touchline.lineup.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.history.Sheets;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search where it matters who stands where, and with trios, against trying every side. */
class PlacedSearchTest {
  private static final int SIZE = 14;
  private static final List<PlayerId> SQUAD =
      IntStream.range(0, SIZE).mapToObj(Sheets::player).toList();

  /** More than any side here is worth. */
  private static final double MAKESHIFT = 1000;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theBestFourSidesAreThoseOfEnumeration(boolean withTrios) {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      double[] own = random.doubles(SIZE, -1, 1).toArray();
      double[][] pairs = new double[SIZE][SIZE];
      double[][][] trios = new double[SIZE][SIZE][SIZE];
      for (int a = 0; a < SIZE; a++) {
        for (int b = 0; b < a; b++) {
          pairs[a][b] = 0.1 * random.nextGaussian();
          pairs[b][a] = pairs[a][b];
        }
      }
      for (int cell = 0; withTrios && cell < SIZE * SIZE * SIZE; cell++) {
        int[] three = {cell % SIZE, cell / SIZE % SIZE, cell / SIZE / SIZE};
        boolean different = IntStream.of(three).distinct().count() == 3;
        long players = IntStream.of(three).mapToLong(player -> 1L << player).sum();
        trios[three[0]][three[1]][three[2]] =
            different ? 0.1 * new SplittableRandom(players + seed).nextDouble() : 0;
      }
      List<Slot> slots = slots(random);
      int locked = seed % 3 == 0 ? 1 << 5 : 0;

      List<Eleven> found =
          SideSearch.find(
              SideValue.of(SQUAD, own, pairs).withTrios(trios),
              slots,
              locked == 0 ? Set.of() : Set.of(SQUAD.get(5)),
              4);

      double[] placed = bestPlacings(slots);
      double[] expected =
          IntStream.range(0, 1 << SIZE)
              .filter(side -> Integer.bitCount(side) == 11 && (side & locked) == locked)
              .mapToDouble(side -> -placed[side] - value(side, own, pairs, trios))
              .sorted()
              .limit(4)
              .map(score -> -score)
              .toArray();
      assertThat(
              found.stream()
                  .mapToDouble(side -> side.value() - MAKESHIFT * side.makeshift())
                  .toArray())
          .containsExactly(expected, within(1e-7));
    }
  }

  private static List<Slot> slots(Random random) {
    List<Slot> slots = new ArrayList<>();
    for (int slot = 0; slot < 11; slot++) {
      Map<PlayerId, Fit> fits = new HashMap<>();
      for (int player = 0; player < SIZE; player++) {
        if (player == slot || random.nextInt(3) == 0) {
          fits.put(SQUAD.get(player), new Fit(random.nextInt(3) / 2, -random.nextDouble(), 0));
        }
      }
      slots.add(new Slot("slot " + slot, fits));
    }
    return slots;
  }

  /** For each set of players as bits, their best way of filling as many of the first slots. */
  private static double[] bestPlacings(List<Slot> slots) {
    double[] best = new double[1 << SIZE];
    for (int side = 1; side < best.length; side++) {
      best[side] = Double.NEGATIVE_INFINITY;
      for (int last = 0; last < SIZE && Integer.bitCount(side) <= 11; last++) {
        Fit fit = slots.get(Integer.bitCount(side) - 1).fits().get(SQUAD.get(last));
        if (fit != null && (side & (1 << last)) != 0) {
          best[side] =
              Math.max(
                  best[side], best[side - (1 << last)] + fit.worth() - MAKESHIFT * fit.makeshift());
        }
      }
    }
    return best;
  }

  private static double value(int bits, double[] own, double[][] pairs, double[][][] trios) {
    int[] side = IntStream.range(0, SIZE).filter(player -> (bits & (1 << player)) != 0).toArray();
    double sum = 0;
    for (int a : side) {
      sum += own[a];
      for (int b : side) {
        sum += pairs[a][b] / 2;
        for (int c : side) {
          sum += trios[a][b][c] / 6;
        }
      }
    }
    return sum;
  }
}
