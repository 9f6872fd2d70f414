package dev.touchline.feed.tracking;

import dev.touchline.match.Note;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.TrackedPlayer;
import org.jspecify.annotations.Nullable;

/**
 * Which way the teams play. Wherever the ball is, a team stands on average nearer its own goal than
 * its opponents do, by about ten metres, so a few frames tell as surely as a whole half.
 */
final class Ends {
  /** Metres between the teams' mean positions below which the metadata decides. */
  private static final double CLEAR_MARGIN = 2;

  private Ends() {}

  static Direction homeAttacks(Footage footage, @Nullable Direction stated, Findings findings) {
    double margin = margin(footage);
    Direction seen = margin >= 0 ? Direction.RIGHTWARDS : Direction.LEFTWARDS;
    String inPeriod = "In period " + footage.number;
    if (Math.abs(margin) < CLEAR_MARGIN) {
      findings.add(
          stated == null ? Note.Kind.WARNING : Note.Kind.READ,
          "direction",
          inPeriod
              + " the positions do not show the direction of play clearly"
              + (stated == null ? "." : ", so the metadata's is used."));
      return stated == null ? seen : stated;
    }
    if (stated != null && stated != seen) {
      findings.add(
          Note.Kind.WARNING,
          "direction",
          inPeriod + " the metadata has the teams at the wrong ends; the positions decide.");
    } else {
      findings.add(
          Note.Kind.INFERRED, "direction", "The direction of play comes from the positions.");
    }
    return seen;
  }

  /** How far the away side stands to the right of the home side, or a lone side from halfway. */
  private static double margin(Footage footage) {
    double both = 0;
    int framesWithBoth = 0;
    double lone = 0;
    int framesWithOne = 0;
    for (int frame = 0; frame < footage.frames(); frame += Footage.stride(footage.frames())) {
      double home = centre(footage, Side.HOME, frame);
      double away = centre(footage, Side.AWAY, frame);
      if (!Double.isNaN(home + away)) {
        both += away - home;
        framesWithBoth++;
      } else if (!Double.isNaN(home) || !Double.isNaN(away)) {
        lone += Double.isNaN(home) ? away : -home;
        framesWithOne++;
      }
    }
    return framesWithBoth > 0 ? both / framesWithBoth : lone / Math.max(1, framesWithOne);
  }

  private static double centre(Footage footage, Side side, int frame) {
    double sum = 0;
    for (TrackedPlayer player : footage.players) {
      if (player.side() == side && player.track().seenAt(frame)) {
        sum += player.track().x(frame);
      }
    }
    return sum / footage.playersSeen(side, frame);
  }
}
