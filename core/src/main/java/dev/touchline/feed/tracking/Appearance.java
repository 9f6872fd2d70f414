package dev.touchline.feed.tracking;

import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.List;

/** A player's unbroken time on the pitch, which may span periods. */
final class Appearance {
  final PlayerId player;
  final Side side;
  Moment from;
  Moment until;
  boolean cameOn;
  boolean wentOff;

  Appearance(PlayerId player, Side side, Moment from) {
    this.player = player;
    this.side = side;
    this.from = from;
    this.until = from;
  }

  /** The player's mean place over the match, with the home side attacking +x. */
  Point meanPlace(List<Footage> periods) {
    double x = 0;
    double y = 0;
    int count = 0;
    for (Footage footage : periods) {
      int sign = footage.homeAttacks.sign();
      for (TrackedPlayer tracked : footage.players) {
        Track track = tracked.track();
        int frames = tracked.id().equals(player) ? track.frames() : 0;
        for (int frame = 0; frame < frames; frame += Footage.stride(frames)) {
          if (track.seenAt(frame)) {
            x += sign * track.x(frame);
            y += sign * track.y(frame);
            count++;
          }
        }
      }
    }
    return new Point(x / Math.max(1, count), y / Math.max(1, count));
  }
}
