package dev.touchline.teamwork.chemistry;

import dev.touchline.value.Spread;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is known of pairs before any of a competition's matches are seen.
 *
 * @param typical weights on where two players play, for the log of their threat per 90 minutes
 * @param passSize the same, for the log of the size of the passes that make up that threat
 * @param sides the spread of what sides create and concede, as a share of the average
 * @param neighbours the spread of what two neighbours prevent, beyond their team
 */
public record ChemistryModel(
    List<Double> typical, List<Double> passSize, Shapes shapes, Spread sides, Spread neighbours) {
  /** Before anything is fitted: every pair is alike, and no defending is believed. */
  public static final ChemistryModel PRIOR =
      new ChemistryModel(flat(-3.5), flat(-3), new Shapes(16, 32, 32), Spread.NONE, Spread.NONE);

  /** Those of the factors' gamma priors. A factor's spread is 1 / sqrt(shape). */
  public record Shapes(double pair, double player, double team) {
    public Shapes {
      if (!(pair > 0 && player > 0 && team > 0)) {
        throw new IllegalArgumentException("a shape must be above 0");
      }
    }
  }

  public ChemistryModel {
    typical = List.copyOf(typical);
    passSize = List.copyOf(passSize);
    if (typical.size() != Partnership.FEATURES || passSize.size() != Partnership.FEATURES) {
      throw new IllegalArgumentException("a regression needs " + Partnership.FEATURES + " weights");
    }
  }

  private static List<Double> flat(double intercept) {
    return IntStream.range(0, Partnership.FEATURES)
        .mapToObj(at -> at == 0 ? intercept : 0)
        .toList();
  }

  ChemistryModel with(Shapes other) {
    return new ChemistryModel(typical, passSize, other, sides, neighbours);
  }
}
