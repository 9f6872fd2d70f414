package dev.touchline.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.Interval;
import dev.touchline.tracking.FrameClock;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplayTest {
  /** A frame every 3 s until 90 s, none for 150 s, and then frames until 300 s. */
  private static final List<Interval> STRETCHES =
      Replay.stretchesOf(
          1,
          new FrameClock(
              IntStream.rangeClosed(0, 100)
                  .map(frame -> 3000 * frame)
                  .filter(time -> time <= 90_000 || time >= 240_000)
                  .toArray()));

  @Test
  void aGapIsLeftOutAndSparseFramesAreNot() {
    assertThat(STRETCHES).containsExactly(new Interval(1, 0, 90), new Interval(1, 240, 300));
  }

  @Test
  void aReplayOpensTwentySecondsOfTrackedPlayBeforeAMoment() {
    assertThat(Stream.of(5.0, 200.0, 245.0, 280.0))
        .map(moment -> Replay.leadInTo(moment, STRETCHES))
        .containsExactly(0.0, 70.0, 75.0, 260.0);
  }
}
