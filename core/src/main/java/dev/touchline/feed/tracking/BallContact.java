package dev.touchline.feed.tracking;

import dev.touchline.match.Side;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Who has the ball when nobody says. A side keeps it until the other has been at the ball for long
 * enough, so a ball that flies past an opponent changes nothing.
 */
final class BallContact {
  /** Metres within which the nearest player is at the ball. */
  private static final double REACH = 1;

  /** Seconds at the ball that win it. */
  private static final double CONTROL = 0.5;

  private BallContact() {}

  static @Nullable Side[] owners(Footage footage) {
    @Nullable Side[] owners = new Side[footage.frames()];
    Side holder = null;
    int challengeFrom = 0;
    double challenged = 0;
    for (int frame = 0; frame < owners.length; frame++) {
      Side nearest = atBall(footage, frame);
      if (nearest != null && nearest == holder) {
        challenged = 0;
      } else if (nearest != null) {
        challengeFrom = challenged == 0 ? frame : challengeFrom;
        challenged += footage.step;
        if (challenged >= CONTROL || holder == null) {
          holder = nearest;
          challenged = 0;
          Arrays.fill(owners, challengeFrom, frame, holder);
        }
      }
      owners[frame] = holder;
    }
    return owners;
  }

  private static @Nullable Side atBall(Footage footage, int frame) {
    double ballX = footage.ball.x(frame);
    double ballY = footage.ball.y(frame);
    double least = REACH * REACH;
    Side nearest = null;
    for (TrackedPlayer player : footage.players) {
      Track track = player.track();
      double dx = track.x(frame) - ballX;
      double dy = track.y(frame) - ballY;
      if (dx * dx + dy * dy < least) {
        least = dx * dx + dy * dy;
        nearest = player.side();
      }
    }
    return nearest;
  }
}
