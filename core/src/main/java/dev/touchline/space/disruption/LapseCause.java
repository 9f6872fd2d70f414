package dev.touchline.space.disruption;

import dev.touchline.match.Point;
import dev.touchline.space.Defence;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import java.util.List;
import java.util.Locale;

/** What came just before a side was pulled out of shape. The first that applies is taken. */
public enum LapseCause {
  TURNOVER,
  SWITCH_OF_PLAY,
  /** An opponent's run that ended near the player who is out of place, or near that role. */
  RUN,
  OTHER;

  /** A counter-attack takes about this long to arrive. */
  private static final double COUNTER_SECONDS = 10;

  private static final double LOOK_BACK_SECONDS = 6;

  /** Metres across the pitch. */
  private static final double SHORTEST_SWITCH = 25;

  private static final double SHORTEST_RUN_METRES = 10;

  /** Metres a second, on average. */
  private static final double SLOWEST_RUN = 4.5;

  private static final double NEAR_METRES = 8;

  static LapseCause of(Disruption disruption, Defence defence) {
    Scene now = disruption.scene();
    if (defence.afterTurnover() && defence.age(now) < COUNTER_SECONDS) {
      return TURNOVER;
    }
    List<Scene> lately =
        defence.scenes().stream()
            .filter(scene -> scene.at().isBefore(now.at()))
            .filter(scene -> now.at().seconds() - scene.at().seconds() <= LOOK_BACK_SECONDS)
            .toList();
    if (lately.stream()
        .anyMatch(scene -> Math.abs(scene.ball().y() - now.ball().y()) >= SHORTEST_SWITCH)) {
      return SWITCH_OF_PLAY;
    }
    Disruption.Displacement stray = disruption.furthest();
    boolean run =
        now.attackers().stream()
            .filter(runner -> isNear(runner, stray.place()) || isNear(runner, stray.role()))
            .anyMatch(runner -> lately.stream().anyMatch(scene -> ran(runner, scene, now)));
    return run ? RUN : OTHER;
  }

  private static boolean isNear(Mover runner, Point place) {
    return runner.place().distanceTo(place) <= NEAR_METRES;
  }

  private static boolean ran(Mover runner, Scene from, Scene now) {
    double seconds = now.at().seconds() - from.at().seconds();
    double shortest = Math.max(SHORTEST_RUN_METRES, SLOWEST_RUN * seconds);
    return from.find(runner.id())
        .filter(earlier -> earlier.place().distanceTo(runner.place()) >= shortest)
        .isPresent();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
