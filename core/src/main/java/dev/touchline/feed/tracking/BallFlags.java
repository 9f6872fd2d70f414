package dev.touchline.feed.tracking;

import dev.touchline.match.Side;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What the vendor says of the ball in each frame of a period. */
final class BallFlags {
  final @Nullable Side[] owners;
  final BitSet dead = new BitSet();
  int framesWithOwner;
  boolean tellsStoppages;

  BallFlags(int frames) {
    owners = new Side[frames];
  }

  void set(int frame, @Nullable Side owner, Frame.@Nullable Play play) {
    owners[frame] = owner;
    framesWithOwner += owner == null ? 0 : 1;
    tellsStoppages |= play != null;
    if (play == Frame.Play.DEAD) {
      dead.set(frame);
    }
  }
}
