package dev.touchline.feed.tracking;

import dev.touchline.match.Point;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.List;

/** Where on the pitch a player usually is, with the home side attacking +x. */
final class AveragePlace {
  private AveragePlace() {}

  /** Metres between two players' usual places. */
  static double distance(List<Footage> periods, Appearance one, Appearance other) {
    return of(periods, one).distanceTo(of(periods, other));
  }

  private static Point of(List<Footage> periods, Appearance appearance) {
    double x = 0;
    double y = 0;
    int count = 0;
    for (Footage footage : periods) {
      int sign = footage.homeAttacks.sign();
      for (TrackedPlayer player : footage.players) {
        Track track = player.track();
        int frames = player.id().equals(appearance.player) ? track.frames() : 0;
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
