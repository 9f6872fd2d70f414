package dev.touchline.match;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A member of a match-day squad.
 *
 * @param name the name that the player is known by
 * @param onPitch the time played, in order; empty for an unused substitute
 * @param positions as the vendor declares them through the match, in order; else empty
 */
public record Player(
    PlayerId id,
    String name,
    @Nullable Integer shirt,
    Position position,
    boolean starter,
    List<Interval> onPitch,
    Biography biography,
    List<Placement> positions) {
  /** A position taken up at some moment, and held until the next. */
  public record Placement(Moment from, Position position) {}

  public Player {
    onPitch = List.copyOf(onPitch);
    positions = List.copyOf(positions);
  }

  /** A player of whom the vendor gives no biography and no changes of position. */
  public Player(
      PlayerId id,
      String name,
      @Nullable Integer shirt,
      Position position,
      boolean starter,
      List<Interval> onPitch) {
    this(id, name, shirt, position, starter, onPitch, Biography.UNKNOWN, List.of());
  }

  public Player withName(String newName) {
    return new Player(id, newName, shirt, position, starter, onPitch, biography, positions);
  }

  public Player withPosition(Position newPosition) {
    return new Player(id, name, shirt, newPosition, starter, onPitch, biography, positions);
  }

  public Player withPlay(boolean started, List<Interval> stints) {
    return new Player(id, name, shirt, position, started, stints, biography, positions);
  }

  public Player withPlacements(List<Placement> placements) {
    return new Player(id, name, shirt, position, starter, onPitch, biography, placements);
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
