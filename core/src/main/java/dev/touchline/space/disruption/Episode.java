package dev.touchline.space.disruption;

import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.pitch.Third;
import dev.touchline.space.Defence;
import dev.touchline.space.HeldShape;
import dev.touchline.value.Shot;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a side's shape stood up to one possession of the opponents.
 *
 * @param frames how many were sampled
 * @param meanMetres the disruption over those frames
 * @param worst the most disrupted frame with the ball in the side's own half, if it got there
 * @param entry the first frame with the ball in the side's own third, if it got there
 */
public record Episode(
    Side side, int frames, double meanMetres, @Nullable Peak worst, @Nullable Entry entry) {

  /** Seconds between the frames that are sampled. */
  public static final double SAMPLE_SECONDS = 1;

  /** A shot follows a frame if it comes within this many seconds, in the same possession. */
  private static final double FOLLOW_SECONDS = 15;

  /** Seconds by which two feeds may disagree about the end of a possession. */
  private static final double SLACK_SECONDS = 2;

  /** A bad moment, the player furthest from their role, and the shots that followed. */
  public record Peak(
      Moment at,
      double metres,
      Disruption.Displacement outOfPlace,
      LapseCause cause,
      int shots,
      double expectedGoals) {}

  /**
   * The same landmark in every attack, so that long attacks get no more tries at a high reading.
   *
   * @param ballToGoal metres
   */
  public record Entry(double metres, double ballToGoal, boolean shotFollowed) {}

  /** Empty when no frame of the possession could be measured. */
  public static Optional<Episode> of(
      Defence defence, List<HeldShape> shapes, List<Shot> shots, Pitch pitch) {
    List<Disruption> frames = Disruption.during(defence, shapes);
    if (frames.isEmpty()) {
      return Optional.empty();
    }
    Optional<Peak> worst =
        frames.stream()
            .filter(frame -> frame.scene().ball().x() < 0)
            .max(Comparator.comparingDouble(Disruption::metres))
            .map(frame -> peak(frame, defence, following(frame, defence, shots)));
    Point goal = new Point(-pitch.length() / 2, 0);
    Optional<Entry> entry =
        frames.stream()
            .filter(frame -> Third.of(frame.scene().ball().x(), pitch) == Third.DEFENSIVE)
            .findFirst()
            .map(
                frame ->
                    new Entry(
                        frame.metres(),
                        frame.scene().ball().distanceTo(goal),
                        !following(frame, defence, shots).isEmpty()));
    double mean = frames.stream().mapToDouble(Disruption::metres).average().orElseThrow();
    return Optional.of(
        new Episode(defence.side(), frames.size(), mean, worst.orElse(null), entry.orElse(null)));
  }

  private static Peak peak(Disruption frame, Defence defence, List<Shot> following) {
    return new Peak(
        frame.at(),
        frame.metres(),
        frame.furthest(),
        LapseCause.of(frame, defence),
        following.size(),
        following.stream().mapToDouble(Shot::xg).sum());
  }

  private static List<Shot> following(Disruption frame, Defence defence, List<Shot> shots) {
    double from = frame.at().seconds();
    Interval soon =
        new Interval(
            frame.at().period(),
            from,
            Math.min(from + FOLLOW_SECONDS, defence.interval().end() + SLACK_SECONDS));
    return shots.stream()
        .filter(shot -> shot.action().side() != defence.side() && soon.contains(shot.action().at()))
        .toList();
  }
}
