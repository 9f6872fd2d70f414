package dev.touchline.space.chance;

import dev.touchline.value.Shot;
import java.util.List;

/**
 * What a side made of some time on the ball.
 *
 * @param minutes of its possession
 */
public record Chances(double minutes, int shots, int goals, double expectedGoals) {
  public static final Chances NONE = new Chances(0, 0, 0, 0);

  public static Chances of(double minutes, List<Shot> shots) {
    return new Chances(
        minutes,
        shots.size(),
        (int) shots.stream().filter(Shot::scored).count(),
        shots.stream().mapToDouble(Shot::xg).sum());
  }

  public double shotsPerMinute() {
    return shots / minutes;
  }

  public double expectedGoalsPerMinute() {
    return expectedGoals / minutes;
  }

  public Chances plus(Chances other) {
    return new Chances(
        minutes + other.minutes,
        shots + other.shots,
        goals + other.goals,
        expectedGoals + other.expectedGoals);
  }
}
