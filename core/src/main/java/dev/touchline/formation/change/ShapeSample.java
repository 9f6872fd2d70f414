package dev.touchline.formation.change;

import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.role.RoleFit;
import dev.touchline.match.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;

/**
 * One sample of a side's shape. Frames close in time are much alike, so a possession is cut into
 * blocks of a few seconds and each block's mean counts once.
 *
 * @param offsets of the roles from their mean places in the whole fit
 * @param weight the precision, relative to that of a single frame
 */
record ShapeSample(Moment at, RealVector offsets, double weight) {
  private static final double BLOCK_SECONDS = 10;

  /** The share of a frame's variance that the other frames of its block have in common with it. */
  private static final double WITHIN_BLOCK_CORRELATION = 0.5;

  /** The degrees of freedom, for each coordinate, of the t distribution that samples follow. */
  private static final double ROBUSTNESS = 1;

  /** In order of time. */
  static List<ShapeSample> of(RoleFit fit) {
    double[][] offsets =
        IntStream.range(0, fit.size()).mapToObj(fit::coordinates).toArray(double[][]::new);
    for (int coordinate = 0; coordinate < offsets[0].length; coordinate++) {
      centre(offsets, coordinate);
    }
    List<ShapeSample> samples = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= fit.size(); next++) {
      if (next == fit.size() || !sameBlock(fit.frames(), fit.frame(first), fit.frame(next))) {
        samples.add(mean(fit.frames().moment(fit.frame(first)), offsets, first, next));
        first = next;
      }
    }
    return distrustingOutliers(samples);
  }

  /**
   * A player off camera is no evidence of a change, so the offset is zero. The offsets in view are
   * scaled up to match, which keeps the mean over any long stretch unbiased.
   */
  private static void centre(double[][] frames, int coordinate) {
    double sum = 0;
    int seen = 0;
    for (double[] frame : frames) {
      if (!Double.isNaN(frame[coordinate])) {
        sum += frame[coordinate];
        seen++;
      }
    }
    for (double[] frame : frames) {
      double offset = frame[coordinate] - sum / seen;
      frame[coordinate] = Double.isNaN(offset) ? 0 : offset * frames.length / seen;
    }
  }

  private static boolean sameBlock(TeamFrames frames, int earlier, int later) {
    return frames.play(earlier).interval().equals(frames.play(later).interval())
        && (int) (frames.age(earlier) / BLOCK_SECONDS) == (int) (frames.age(later) / BLOCK_SECONDS);
  }

  private static ShapeSample mean(Moment at, double[][] offsets, int first, int end) {
    int frames = end - first;
    RealVector mean = new ArrayRealVector(offsets[first].length);
    for (int frame = first; frame < end; frame++) {
      mean.combineToSelf(1, 1.0 / frames, new ArrayRealVector(offsets[frame], false));
    }
    return new ShapeSample(
        at, mean, 1 / (WITHIN_BLOCK_CORRELATION + (1 - WITHIN_BLOCK_CORRELATION) / frames));
  }

  /** Student's t by one round of reweighting, so that a scramble or two does not make a spell. */
  private static List<ShapeSample> distrustingOutliers(List<ShapeSample> samples) {
    double usual = samples.stream().mapToDouble(ShapeSample::surprise).average().orElseThrow();
    return samples.stream()
        .map(
            sample -> {
              double surprise = usual > 0 ? sample.surprise() / usual : 1;
              double trust = (ROBUSTNESS + 1) / (ROBUSTNESS + surprise);
              return new ShapeSample(sample.at, sample.offsets, sample.weight * trust);
            })
        .toList();
  }

  private double surprise() {
    return weight * offsets.dotProduct(offsets);
  }
}
