package dev.touchline.formation.training;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import java.util.List;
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

  /** The last two partners are dealt with in registers, so the sets are those of the others. */
  private static final int OTHERS = PLAYERS - 2;

  /** In an array, the length of one player's gains, and of one set's four best gains. */
  private static final int ROW = PLAYERS * LANES;

  private static final int SET = 4 * LANES;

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
    int[] gains = new int[PLAYERS * ROW];
    int[] best = new int[SET << OTHERS];
    for (int first = 0; first < count; first += LANES) {
      for (int player = 0; player < PLAYERS; player++) {
        fillGains(terms, player, blocks[first / LANES], gains);
      }
      for (int set = 0; set < 1 << OTHERS; set++) {
        extend(set, gains, best);
      }
      for (int lane = 0; lane < Math.min(LANES, count - first); lane++) {
        double gain = best[best.length - LANES + lane] * STEP - PLAYERS;
        squared[first + lane] = (float) Math.max(0, 2 - 2 * gain);
      }
    }
    return squared;
  }

  /**
   * The best gains over a set of partners alone, with the ninth, with the tenth, and with both.
   * Working on the four together shares their loads, which cost more than the arithmetic.
   */
  private static void extend(int set, int[] gains, int[] best) {
    int next = Integer.bitCount(set) * ROW;
    IntVector alone = IntVector.zero(INTS);
    IntVector ninth = alone;
    IntVector tenth = alone;
    IntVector both = alone;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int partner = Integer.numberOfTrailingZeros(rest);
      int without = (set ^ (1 << partner)) * SET;
      int gain = next + partner * LANES;
      IntVector nextGain = at(gains, gain);
      alone = alone.max(at(best, without).add(at(gains, gain - ROW)));
      ninth = ninth.max(at(best, without + LANES).add(nextGain));
      tenth = tenth.max(at(best, without + 2 * LANES).add(nextGain));
      both = both.max(at(best, without + 3 * LANES).add(at(gains, gain + ROW)));
    }
    int last = next + OTHERS * LANES;
    ninth = ninth.max(alone.add(at(gains, last)));
    tenth = tenth.max(alone.add(at(gains, last + LANES)));
    both = both.max(tenth.add(at(gains, last + ROW))).max(ninth.add(at(gains, last + ROW + LANES)));
    alone.intoArray(best, set * SET);
    ninth.intoArray(best, set * SET + LANES);
    tenth.intoArray(best, set * SET + 2 * LANES);
    both.intoArray(best, set * SET + 3 * LANES);
  }

  private static IntVector at(int[] values, int index) {
    return IntVector.fromArray(INTS, values, index);
  }

  /** One player's gain with each partner. */
  private static void fillGains(float[] terms, int player, float[] block, int[] gains) {
    int own = player * TERMS;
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
          .intoArray(gains, player * ROW + partner * LANES);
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
}
