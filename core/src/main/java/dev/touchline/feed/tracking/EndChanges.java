package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Note;
import dev.touchline.match.Side;
import dev.touchline.numeric.Clamp;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/**
 * Finds where the teams swap ends within a period, as when two halves are given one number or a
 * vendor turns the pitch with the ball. The period is split there, and the later parts are turned
 * so that all of it is played one way.
 */
final class EndChanges {
  /** Seconds of clear evidence that a change of ends costs, so that no set piece passes for one. */
  private static final double COST = 45;

  /** The cost where everybody jumps to the opposite place from one frame to the next. */
  private static final double COST_AT_A_JUMP = 15;

  /** The most seconds of evidence in one frame, however far it is from the next. */
  private static final double LONGEST_FRAME = 3;

  private EndChanges() {}

  static Footage undo(Footage footage, FeedNotes notes) {
    if (!Ends.isInDoubt(footage)) {
      return footage;
    }
    BitSet turned = turnedFrames(footage);
    if (turned.isEmpty()) {
      return footage;
    }
    notes.add(
        Note.Kind.INFERRED,
        "direction",
        String.format(
            Locale.ROOT,
            "In period %d the teams swap ends at %.0f s. The period is split there, and %,d frames are turned to match its start.",
            footage.number,
            footage.clock.seconds(turned.nextSetBit(0)),
            turned.cardinality()));
    return footage.with(
        footage.ball.turned(turned),
        footage.players.stream()
            .map(one -> new TrackedPlayer(one.id(), one.side(), one.track().turned(turned)))
            .toList());
  }

  /** The frames that run the other way from the first, on the likeliest path (Viterbi). */
  private static BitSet turnedFrames(Footage footage) {
    double rightwards = 0;
    double leftwards = 0;
    BitSet switchedToRight = new BitSet();
    BitSet switchedToLeft = new BitSet();
    for (int frame = 0; frame < footage.frames(); frame++) {
      double cost = frame > 0 && jumps(footage, frame) ? COST_AT_A_JUMP : COST;
      switchedToRight.set(frame, leftwards - cost > rightwards);
      switchedToLeft.set(frame, rightwards - cost > leftwards);
      double evidence = Math.min(footage.step, LONGEST_FRAME) * evidence(footage, frame) / 2;
      double right = Math.max(rightwards, leftwards - cost) + evidence;
      leftwards = Math.max(leftwards, rightwards - cost) - evidence;
      rightwards = right;
    }
    BitSet left = new BitSet();
    boolean isLeft = leftwards > rightwards;
    for (int frame = footage.frames() - 1; frame >= 0; frame--) {
      left.set(frame, isLeft);
      isLeft ^= (isLeft ? switchedToLeft : switchedToRight).get(frame);
    }
    if (left.get(0)) {
      left.flip(0, footage.frames());
    }
    return left;
  }

  /**
   * From 1, the home side attacks rightwards, to -1. The outermost players must agree with the
   * teams' centres, which they do not while a side celebrates by the corner flag.
   */
  private static double evidence(Footage footage, int frame) {
    DoubleSummaryStatistics home = footage.placesAlong(Side.HOME, frame);
    DoubleSummaryStatistics away = footage.placesAlong(Side.AWAY, frame);
    if (home.getCount() == 0 || away.getCount() == 0) {
      return 0;
    }
    double centres = away.getAverage() - home.getAverage();
    double extremes = away.getMin() + away.getMax() - home.getMin() - home.getMax();
    return centres * extremes > 0 ? Clamp.between(-1, centres / Ends.CLEAR_MARGIN, 1) : 0;
  }

  /** Whether the players are far nearer their last places once turned. Sparse frames cannot say. */
  private static boolean jumps(Footage footage, int frame) {
    double straight = 0;
    double turned = 0;
    for (TrackedPlayer player : footage.players) {
      Track track = player.track();
      if (track.seenAt(frame) && track.seenAt(frame - 1)) {
        straight += Math.abs(track.x(frame) - track.x(frame - 1));
        straight += Math.abs(track.y(frame) - track.y(frame - 1));
        turned += Math.abs(track.x(frame) + track.x(frame - 1));
        turned += Math.abs(track.y(frame) + track.y(frame - 1));
      }
    }
    return 3 * turned < straight;
  }
}
