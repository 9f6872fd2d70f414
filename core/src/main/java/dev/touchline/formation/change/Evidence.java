package dev.touchline.formation.change;

import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.role.RoleFit;
import java.util.ArrayList;
import java.util.List;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/**
 * What one phase's frames say for any run of cells having had one shape.
 *
 * <p>Frames close in time are much alike, so a possession is cut into blocks and each block's mean
 * outline is one look at the shape. Looks scatter about their spell's shape with a covariance taken
 * from the match itself, which discounts the ways in which this team moves anyway. Spells' shapes
 * scatter about the match's. Both are normal, so the shape integrates out in closed form, one
 * principal axis at a time.
 */
final class Evidence {
  private static final double BLOCK_SECONDS = 10;

  /** The share of a frame's variance that the other frames of its block have in common with it. */
  private static final double WITHIN_BLOCK_CORRELATION = 0.5;

  /** A match has too few looks for a full covariance, so it is drawn towards a round one. */
  private static final double SHRINKAGE = 0.3;

  /** The prior variance of a spell's coordinates about the match's, in square metres. */
  private static final double SPELL_VARIANCE = 1;

  /** Keeps the precision finite for players who never move, in square metres. */
  private static final double SMALLEST_VARIANCE = 0.01;

  private static final class Look {
    final int cell;
    final double[] offsets;
    int frames;

    Look(int cell, int coordinates) {
      this.cell = cell;
      this.offsets = new double[coordinates];
    }

    double weight() {
      return 1 / (WITHIN_BLOCK_CORRELATION + (1 - WITHIN_BLOCK_CORRELATION) / frames);
    }
  }

  private final double[] variances;

  /** Running totals up to each boundary between cells. */
  private final double[] weights;

  private final double[][] sums;

  Evidence(RoleFit fit, Cells cells) {
    List<Look> looks = looks(fit, cells);
    centre(looks);
    EigenDecompositionSymmetric axes = new EigenDecompositionSymmetric(covariance(looks));
    RealMatrix rotation = axes.getVT();
    variances = axes.getEigenvalues();
    weights = new double[cells.count() + 1];
    sums = new double[cells.count() + 1][variances.length];
    for (Look look : looks) {
      weights[look.cell + 1] += look.weight();
      addTo(sums[look.cell + 1], rotation.operate(look.offsets), look.weight());
    }
    for (int cell = 1; cell < weights.length; cell++) {
      weights[cell] += weights[cell - 1];
      addTo(sums[cell], sums[cell - 1], 1);
    }
  }

  /** The log marginal likelihood of one shape between two boundaries, up to a shared constant. */
  double ofOneShape(int from, int until) {
    double weight = weights[until] - weights[from];
    double fit = 0;
    double narrowing = 1;
    for (int axis = 0; axis < variances.length; axis++) {
      double pull = (sums[until][axis] - sums[from][axis]) / variances[axis];
      double precision = weight / variances[axis] + 1 / SPELL_VARIANCE;
      fit += pull * pull / precision;
      narrowing *= precision * SPELL_VARIANCE;
    }
    return (fit - Math.log(narrowing)) / 2;
  }

  private static List<Look> looks(RoleFit fit, Cells cells) {
    TeamFrames frames = fit.frames();
    List<Look> looks = new ArrayList<>();
    for (int index = 0; index < fit.size(); index++) {
      int frame = fit.frame(index);
      if (index == 0 || !sameBlock(frames, fit.frame(index - 1), frame)) {
        looks.add(new Look(cells.indexOf(frames.moment(frame)), 2 * fit.roles()));
      }
      Look look = looks.get(looks.size() - 1);
      look.frames++;
      for (int role = 0; role < fit.roles(); role++) {
        look.offsets[2 * role] +=
            (fit.outlineX(index, role) - look.offsets[2 * role]) / look.frames;
        look.offsets[2 * role + 1] +=
            (fit.outlineY(index, role) - look.offsets[2 * role + 1]) / look.frames;
      }
    }
    return looks;
  }

  private static boolean sameBlock(TeamFrames frames, int earlier, int later) {
    return frames.play(earlier).interval().equals(frames.play(later).interval())
        && (int) (frames.age(earlier) / BLOCK_SECONDS) == (int) (frames.age(later) / BLOCK_SECONDS);
  }

  private static void centre(List<Look> looks) {
    double total = looks.stream().mapToDouble(Look::weight).sum();
    double[] mean = new double[looks.get(0).offsets.length];
    looks.forEach(look -> addTo(mean, look.offsets, look.weight() / total));
    looks.forEach(look -> addTo(look.offsets, mean, -1));
  }

  private static RealMatrix covariance(List<Look> looks) {
    int size = looks.get(0).offsets.length;
    double[][] sums = new double[size][size];
    for (Look look : looks) {
      for (int row = 0; row < size; row++) {
        addTo(sums[row], look.offsets, look.offsets[row] * look.weight() / looks.size());
      }
    }
    RealMatrix raw = MatrixUtils.createRealMatrix(sums);
    double round = SHRINKAGE * raw.getTrace() / size + SMALLEST_VARIANCE;
    // Adding the transpose removes the asymmetry that rounding leaves.
    return raw.add(raw.transpose())
        .scalarMultiply((1 - SHRINKAGE) / 2)
        .add(MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(round));
  }

  private static void addTo(double[] target, double[] values, double factor) {
    for (int index = 0; index < target.length; index++) {
      target[index] += factor * values[index];
    }
  }
}
