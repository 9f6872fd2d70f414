package dev.touchline.simulation;

import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Films a period at any frame rate, by interpolating between the simulation's ticks. */
final class Camera {
  private static final int TICK_MILLISECONDS = 1000 / Body.TICKS_PER_SECOND;

  final FrameClock clock;
  private final Track.Builder ballTrack = new Track.Builder();
  private final Map<Runner, Track.Builder> tracks = new LinkedHashMap<>();
  private int frame;

  Camera(double frameRate, int seconds) {
    clock =
        new FrameClock(
            IntStream.iterate(0, index -> index + 1)
                .map(index -> (int) Math.rint(index * 1000.0 / frameRate))
                .takeWhile(milliseconds -> milliseconds < seconds * 1000)
                .toArray());
  }

  /** Takes the frames that fall within the tick just moved through. */
  void film(int tick, Ball ball, List<SimulatedSide> squads) {
    int start = tick * TICK_MILLISECONDS;
    while (frame < clock.frames() && clock.milliseconds(frame) < start + TICK_MILLISECONDS) {
      double share = (clock.milliseconds(frame) - start) / (double) TICK_MILLISECONDS;
      expose(ballTrack, ball, share);
      for (SimulatedSide squad : squads) {
        for (Runner runner : squad.onPitch()) {
          expose(tracks.computeIfAbsent(runner, unseen -> new Track.Builder()), runner, share);
        }
      }
      frame++;
    }
  }

  private void expose(Track.Builder track, Body body, double share) {
    track.set(
        frame,
        body.lastX + share * (body.x - body.lastX),
        body.lastY + share * (body.y - body.lastY));
  }

  Track ball() {
    return ballTrack.build(clock.frames());
  }

  List<TrackedPlayer> players() {
    return tracks.entrySet().stream()
        .map(
            filmed ->
                new TrackedPlayer(
                    filmed.getKey().id,
                    filmed.getKey().side,
                    filmed.getValue().build(clock.frames())))
        .toList();
  }
}
