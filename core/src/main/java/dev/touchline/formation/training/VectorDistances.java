package dev.touchline.formation.training;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The distance of {@code Pairing} to as many shapes at once as a vector register has lanes.
 *
 * <p>The Hungarian method branches differently for each pair. A dynamic programme does not: the
 * best gain for the first k players over a set of k partners follows from the sets of k − 1, in
 * 5,120 add-and-max steps. Gains are in fixed point, as an integer maximum is a single instruction.
 */
final class VectorDistances implements Distances {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();
  private static final int PLAYERS = Shape.FULL_SIDE;

  /** Per player: x and y, then four terms whose dot product is the square of the spreads' gain. */
  private static final int TERMS = 6;

  /** A gain lies within ±1. Adding 3 puts it where a float's low bits count steps of 2⁻²². */
  private static final float SHIFT = 3;

  private static final int BITS_OF_LOWEST_GAIN = Float.floatToIntBits(SHIFT - 1);
  private static final double STEP = Math.ulp(SHIFT);

  /** For each size, the sets of partners of that size as bit masks, rising. */
  private static final int[][] SETS =
      IntStream.rangeClosed(0, PLAYERS).mapToObj(VectorDistances::setsOf).toArray(int[][]::new);

  /** For each size, set and partner in it: the place of the set without him, then his gain's. */
  private static final int[][] STEPS =
      IntStream.rangeClosed(0, PLAYERS).mapToObj(VectorDistances::steps).toArray(int[][]::new);

  /** Each holds the terms of as many shapes as there are lanes, lane by lane. */
  private final float[][] blocks;

  VectorDistances(List<Shape> shapes) {
    blocks = new float[(shapes.size() + LANES - 1) / LANES][PLAYERS * TERMS * LANES];
    for (int index = 0; index < shapes.size(); index++) {
      float[] terms = terms(shapes.get(index));
      for (int term = 0; term < terms.length; term++) {
        blocks[index / LANES][term * LANES + index % LANES] = terms[term];
      }
    }
  }

  @Override
  public float[] squaredFrom(Shape shape, int count) {
    float[] terms = terms(shape);
    float[] squared = new float[count];
    int[] gains = new int[PLAYERS * LANES];
    // Only two sizes of set are held at a time, which keeps them in the nearest cache.
    int[][] layers = new int[2][SETS[PLAYERS / 2].length * LANES];
    for (int first = 0; first < count; first += LANES) {
      Arrays.fill(layers[0], 0, LANES, 0);
      for (int player = 0; player < PLAYERS; player++) {
        fillGains(terms, player * TERMS, blocks[first / LANES], gains);
        extend(player + 1, gains, layers[player % 2], layers[(player + 1) % 2]);
      }
      for (int lane = 0; lane < Math.min(LANES, count - first); lane++) {
        double gain = layers[PLAYERS % 2][lane] * STEP - PLAYERS;
        squared[first + lane] = (float) Math.max(0, 2 - 2 * gain);
      }
    }
    return squared;
  }

  /** The best gain over each set of a size, from those over the sets that are one smaller. */
  private static void extend(int size, int[] gains, int[] smaller, int[] larger) {
    int[] steps = STEPS[size];
    for (int step = 0, place = 0; step < steps.length; place += LANES) {
      IntVector best = IntVector.zero(INTS);
      for (int end = step + 2 * size; step < end; step += 2) {
        IntVector without = IntVector.fromArray(INTS, smaller, steps[step]);
        best = best.max(without.add(IntVector.fromArray(INTS, gains, steps[step + 1])));
      }
      best.intoArray(larger, place);
    }
  }

  /** One player's gain with each partner. */
  private static void fillGains(float[] terms, int own, float[] block, int[] gains) {
    for (int partner = 0; partner < PLAYERS; partner++) {
      int other = partner * TERMS;
      product(terms, own + 2, block, other + 2)
          .add(product(terms, own + 3, block, other + 3))
          .add(product(terms, own + 4, block, other + 4))
          .add(product(terms, own + 5, block, other + 5))
          .abs()
          .sqrt()
          .add(product(terms, own, block, other))
          .add(product(terms, own + 1, block, other + 1))
          .add(SHIFT)
          .reinterpretAsInts()
          .sub(BITS_OF_LOWEST_GAIN)
          .intoArray(gains, partner * LANES);
    }
  }

  private static FloatVector product(float[] terms, int own, float[] block, int other) {
    return FloatVector.fromArray(FLOATS, block, other * LANES).mul(terms[own]);
  }

  private static float[] terms(Shape shape) {
    float[] terms = new float[PLAYERS * TERMS];
    int next = 0;
    for (Spot spot : shape.scaled(1 / Math.sqrt(shape.size())).spots()) {
      Covariance spread = spot.spread();
      terms[next++] = (float) spot.x();
      terms[next++] = (float) spot.y();
      terms[next++] = (float) spread.xx();
      terms[next++] = (float) (Math.sqrt(2) * spread.xy());
      terms[next++] = (float) spread.yy();
      terms[next++] = (float) Math.sqrt(2 * spread.determinant());
    }
    return terms;
  }

  private static int[] setsOf(int size) {
    return IntStream.range(0, 1 << PLAYERS).filter(set -> Integer.bitCount(set) == size).toArray();
  }

  private static int[] steps(int size) {
    IntStream.Builder steps = IntStream.builder();
    for (int set : SETS[size]) {
      for (int partner = 0; partner < PLAYERS; partner++) {
        if ((set & (1 << partner)) != 0) {
          steps.add(Arrays.binarySearch(SETS[size - 1], set ^ (1 << partner)) * LANES);
          steps.add(partner * LANES);
        }
      }
    }
    return steps.build().toArray();
  }
}
