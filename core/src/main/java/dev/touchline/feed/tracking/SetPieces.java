package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Interval;
import dev.touchline.match.Note;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.List;

/** Finds corners, and free kicks and throws near goal, as restarts with the attackers up. */
final class SetPieces {
  /** Seconds of stoppage that it takes to bring players forward. */
  private static final double LEAST_STOPPAGE = 8;

  /** Seconds after the restart for which the teams are out of shape. */
  private static final double AFTERMATH = 10;

  private static final double NEAR_GOAL_METRES = 25;
  private static final int ATTACKERS_NEAR_GOAL = 5;

  private SetPieces() {}

  static List<Interval> infer(
      Footage footage, List<Possession> possessions, Pitch pitch, FeedNotes notes) {
    List<Interval> setPieces = new ArrayList<>();
    for (int index = 1; index < possessions.size(); index++) {
      Possession restart = possessions.get(index);
      double start = restart.interval().start();
      boolean stopped = start - possessions.get(index - 1).interval().end() >= LEAST_STOPPAGE;
      if (stopped
          && attackersNearGoal(footage, restart.side(), start, pitch) >= ATTACKERS_NEAR_GOAL) {
        setPieces.add(
            new Interval(footage.number, start, Math.min(footage.duration, start + AFTERMATH)));
      }
    }
    notes.count(
        Note.Kind.INFERRED,
        "set pieces",
        "Set pieces found from where play restarts",
        setPieces.size());
    return setPieces;
  }

  private static int attackersNearGoal(Footage footage, Side side, double seconds, Pitch pitch) {
    int frame = footage.clock.nearest(seconds);
    Point goal = new Point(footage.attackOf(side).sign() * pitch.length() / 2, 0);
    int near = 0;
    for (TrackedPlayer player : footage.players) {
      Point place = new Point(player.track().x(frame), player.track().y(frame));
      near += player.side() == side && place.distanceTo(goal) <= NEAR_GOAL_METRES ? 1 : 0;
    }
    return near;
  }
}
