package dev.touchline.space.chance;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.value.Shot;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a side got to goal, in one match or several.
 *
 * @param passes completed
 * @param left passes in open play that took the ball into the final third, in the left third of its
 *     width as the side attacks; likewise {@code centre} and {@code right}
 */
public record Routes(int passes, int left, int centre, int right, List<Shot> shots) {
  public static final Routes NONE = new Routes(0, 0, 0, 0, List.of());

  public Routes {
    shots = List.copyOf(shots);
  }

  /** Takes the actions and shots of one side. */
  public static Routes of(List<Action> actions, List<Shot> shots, Pitch pitch) {
    List<Action> passes = actions.stream().filter(Action::isCompletedPass).toList();
    List<Action> entries =
        passes.stream()
            .filter(pass -> pass.restart() == Action.Restart.NONE && entersFinalThird(pass, pitch))
            .toList();
    double edge = pitch.width() / 6;
    int left = (int) entries.stream().filter(pass -> pass.endY() > edge).count();
    int right = (int) entries.stream().filter(pass -> pass.endY() < -edge).count();
    return new Routes(passes.size(), left, entries.size() - left - right, right, shots);
  }

  public static boolean entersFinalThird(Action pass, Pitch pitch) {
    double line = pitch.length() / 6;
    return pass.x() <= line && pass.endX() > line;
  }

  public int entries() {
    return left + centre + right;
  }

  public double expectedGoals() {
    return shots.stream().mapToDouble(Shot::xg).sum();
  }

  public Routes plus(Routes other) {
    return new Routes(
        passes + other.passes,
        left + other.left,
        centre + other.centre,
        right + other.right,
        Stream.concat(shots.stream(), other.shots.stream()).toList());
  }
}
