package dev.touchline.space;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;

/**
 * One possession of the opponents as the defending side lived it, in sampled frames.
 *
 * @param afterTurnover whether it began with the loss of the ball, and not with a restart
 * @param scenes those in open play that show the ball; never empty
 */
public record Defence(Side side, Interval interval, boolean afterTurnover, List<Scene> scenes) {

  public Defence {
    scenes = List.copyOf(scenes);
  }

  /** Every possession of a match, with frames at least so many seconds apart. */
  public static List<Defence> sampled(Tracking tracking, double everySeconds) {
    List<Defence> defences = new ArrayList<>();
    for (TrackedPeriod period : tracking.periods()) {
      Possession previous = null;
      for (Possession possession : period.possessions()) {
        Interval interval = possession.interval();
        boolean turnover = previous != null && possession.wasWonFrom(previous);
        List<Scene> scenes = scenesOf(period, possession, everySeconds);
        if (!scenes.isEmpty()) {
          defences.add(new Defence(possession.side().opponent(), interval, turnover, scenes));
        }
        previous = possession;
      }
    }
    return defences;
  }

  /** Seconds since the possession began. */
  public double age(Scene scene) {
    return scene.at().seconds() - interval.start();
  }

  public GamePhase phaseOf(Scene scene, Pitch pitch) {
    return GamePhase.of(Phase.OUT, afterTurnover, age(scene), scene.ball().x(), pitch);
  }

  /** The scenes in which the side has had time to get into shape. */
  public List<Scene> settledScenes() {
    return scenes.stream()
        .filter(scene -> phaseOf(scene, Pitch.STANDARD) != GamePhase.DEFENSIVE_TRANSITION)
        .toList();
  }

  private static List<Scene> scenesOf(TrackedPeriod period, Possession possession, double step) {
    FrameClock clock = period.clock();
    List<Scene> scenes = new ArrayList<>();
    int end = clock.firstFrom(possession.interval().end());
    int frame = clock.firstFrom(possession.interval().start());
    while (frame < end) {
      Moment at = new Moment(period.number(), clock.seconds(frame));
      if (period.ball().seenAt(frame)
          && period.setPieces().stream().noneMatch(setPiece -> setPiece.contains(at))) {
        scenes.add(Scene.of(period, frame, possession.side().opponent()));
        frame = Math.max(frame + 1, clock.firstFrom(at.seconds() + step));
      } else {
        frame++;
      }
    }
    return scenes;
  }
}
