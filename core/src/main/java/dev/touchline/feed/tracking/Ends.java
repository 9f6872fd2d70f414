package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Note;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which way the teams play. Wherever the ball is, a team stands on average nearer its own goal than
 * its opponents do, so a few frames tell as surely as a whole half.
 */
final class Ends {
  /** Metres between the teams' mean positions below which the metadata decides. */
  static final double CLEAR_MARGIN = 2;

  /** The share of frames that may clearly say the opposite of the rest without a closer look. */
  private static final double USUAL_DISSENT = 0.02;

  private Ends() {}

  static Direction homeAttacks(Footage footage, @Nullable Direction stated, FeedNotes notes) {
    double[] margins = margins(footage);
    double margin =
        margins.length > 0 ? Arrays.stream(margins).sum() / margins.length : loneMargin(footage);
    Direction seen = Direction.rightwardsIf(margin >= 0);
    String inPeriod = "In period " + footage.number;
    if (Math.abs(margin) < CLEAR_MARGIN) {
      notes.add(
          stated == null ? Note.Kind.WARNING : Note.Kind.READ,
          "direction",
          inPeriod
              + " the positions do not show the direction of play clearly"
              + (stated == null ? "." : ", so the metadata's is used."));
      return stated == null ? seen : stated;
    }
    if (stated != null && stated != seen) {
      notes.add(
          Note.Kind.WARNING,
          "direction",
          inPeriod + " the metadata has the teams at the wrong ends; the positions decide.");
    } else {
      notes.add(Note.Kind.INFERRED, "direction", "The direction of play comes from the positions.");
    }
    return seen;
  }

  /** Whether enough frames point each way for the teams to have swapped ends. */
  static boolean isInDoubt(Footage footage) {
    double[] margins = margins(footage);
    long right = Arrays.stream(margins).filter(margin -> margin > CLEAR_MARGIN).count();
    long left = Arrays.stream(margins).filter(margin -> margin < -CLEAR_MARGIN).count();
    return Math.min(left, right) > USUAL_DISSENT * margins.length;
  }

  /** How far the away side stands to the right of the home side, in frames that show both. */
  private static double[] margins(Footage footage) {
    return sample(footage)
        .mapToDouble(frame -> centre(footage, Side.AWAY, frame) - centre(footage, Side.HOME, frame))
        .filter(margin -> !Double.isNaN(margin))
        .toArray();
  }

  /** With one side tracked, its deepest player tells, being further out than its highest. */
  private static double loneMargin(Footage footage) {
    double[] places =
        footage.players.stream()
            .mapToDouble(
                player ->
                    (player.side() == Side.HOME ? -1 : 1)
                        * footage.meanX(player.track(), footage.covered))
            .filter(x -> !Double.isNaN(x))
            .sorted()
            .toArray();
    return places.length == 0 ? 0 : places[0] + places[places.length - 1];
  }

  private static IntStream sample(Footage footage) {
    int frames = footage.frames();
    return IntStream.iterate(0, frame -> frame < frames, frame -> frame + Footage.stride(frames));
  }

  private static double centre(Footage footage, Side side, int frame) {
    return footage.playersSeen(side, frame) == 0
        ? Double.NaN
        : footage.placesAlong(side, frame).getAverage();
  }
}
