package dev.touchline.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.MatchId;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecentTrackingTest {
  @Test
  void eachMatchOfABatchIsReadOnceHoweverOftenEarlierOnesWereUsed() {
    Tracking frames = Fixtures.match(1, 1, "Northfield", "Eastmere").tracking();
    RecentTracking recent = new RecentTracking(3 * RecentTracking.bytesOf(frames));
    List<Integer> reads = new ArrayList<>();

    for (int first : List.of(0, 3, 0)) {
      for (int analysis = 0; analysis < 5; analysis++) {
        IntStream.range(first, first + 3)
            .forEach(
                match ->
                    recent.of(
                        new MatchId("vendor", "match" + match),
                        () -> {
                          reads.add(match);
                          return frames;
                        }));
      }
    }

    assertThat(reads).containsExactly(0, 1, 2, 3, 4, 5, 0, 1, 2);
  }
}
