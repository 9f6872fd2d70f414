package dev.touchline.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member of a match-day squad.
 *
 * @param onPitch when he played, in order; empty for an unused substitute
 */
public record Player(
    PlayerId id,
    String name,
    @Nullable Integer shirt,
    Position position,
    boolean starter,
    List<Interval> onPitch) {
  public Player {
    onPitch = List.copyOf(onPitch);
  }

  /** Minutes really played, added time included. */
  public double minutes() {
    double seconds = 0;
    for (Interval stint : onPitch) {
      seconds += stint.duration();
    }
    return seconds / 60;
  }
}
