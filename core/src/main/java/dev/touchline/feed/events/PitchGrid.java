package dev.touchline.feed.events;

import dev.touchline.match.Pitch;
import java.util.stream.DoubleStream;

/**
 * A vendor's grid for events, which is tied to the pitch's markings and so is linear only between
 * them. Converts to and from metres from the centre of a {@linkplain Pitch#STANDARD standard
 * pitch}. NaN stays NaN.
 */
public final class PitchGrid {
  /** Goal line, goal area, penalty mark, penalty area, halfway line. */
  private static final double[] METRES_ALONG = mirrored(-52.5, -47, -41.5, -36, 0);

  /** Touchline, penalty area, goal area, post, centre. */
  private static final double[] METRES_ACROSS = mirrored(-34, -20.16, -9.16, -3.66, 0);

  public static final PitchGrid STATSBOMB =
      new PitchGrid(mirrored(0, 6, 12, 18, 60), mirrored(0, 18, 30, 36, 40), -1);
  public static final PitchGrid WYSCOUT =
      new PitchGrid(mirrored(0, 6, 10, 16, 50), mirrored(0, 19, 37, 44, 50), -1);
  public static final PitchGrid OPTA =
      new PitchGrid(mirrored(0, 5.8, 11.5, 17, 50), mirrored(0, 21.1, 36.8, 45.2, 50), 1);

  private final double[] along;
  private final double[] across;

  /** 1 where the vendor's y grows towards the attackers' left, else -1. */
  private final int leftwards;

  private PitchGrid(double[] along, double[] across, int leftwards) {
    this.along = along;
    this.across = across;
    this.leftwards = leftwards;
  }

  public float metresX(double gridX) {
    return (float) interpolate(gridX, along, METRES_ALONG);
  }

  public float metresY(double gridY) {
    return (float) (leftwards * interpolate(gridY, across, METRES_ACROSS));
  }

  public double gridX(double metres) {
    return interpolate(metres, METRES_ALONG, along);
  }

  public double gridY(double metres) {
    return interpolate(leftwards * metres, METRES_ACROSS, across);
  }

  private static double interpolate(double value, double[] from, double[] to) {
    int upper = 1;
    while (upper < from.length - 1 && value > from[upper]) {
      upper++;
    }
    double share = (value - from[upper - 1]) / (from[upper] - from[upper - 1]);
    return to[upper - 1] + share * (to[upper] - to[upper - 1]);
  }

  /** The markings of both halves, from those of one that end at the middle. */
  private static double[] mirrored(double... half) {
    double middle = half[half.length - 1];
    return DoubleStream.of(half)
        .flatMap(
            mark ->
                mark == middle ? DoubleStream.of(mark) : DoubleStream.of(mark, 2 * middle - mark))
        .sorted()
        .toArray();
  }
}
