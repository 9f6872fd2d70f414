package dev.touchline.formation.spell;

import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import java.util.List;

/**
 * How a side used the ball, as sums that add up over spells and matches. A share is NaN when there
 * is nothing to take it of.
 *
 * @param forwardMetres the ball's net gain towards goal in the side's possessions
 * @param travelledMetres the length of its path in them
 * @param leftSeconds with the ball on the left third of the opponent's half; likewise the others
 */
public record Style(
    double ownSeconds,
    double opponentSeconds,
    double forwardMetres,
    double travelledMetres,
    double leftSeconds,
    double centreSeconds,
    double rightSeconds) {
  public static final Style NONE = new Style(0, 0, 0, 0, 0, 0, 0);

  static Style of(TeamFrames frames, int[] selection, List<Play> plays, Pitch pitch) {
    double forward = 0;
    double travelled = 0;
    double[] lanes = new double[3];
    int last = -1;
    for (int frame : selection) {
      Point ball = frames.ball(frame);
      if (frames.phase(frame) == Phase.OUT || Double.isNaN(ball.x())) {
        continue;
      }
      if (last >= 0 && frames.play(last).interval().equals(frames.play(frame).interval())) {
        forward += ball.x() - frames.ball(last).x();
        travelled += ball.distanceTo(frames.ball(last));
      }
      if (ball.x() > 0) {
        lanes[lane(ball, pitch)] += frames.weight(frame);
      }
      last = frame;
    }
    double own = seconds(plays, Phase.IN);
    return new Style(
        own, seconds(plays, Phase.OUT), forward, travelled, lanes[0], lanes[1], lanes[2]);
  }

  public Style plus(Style other) {
    return new Style(
        ownSeconds + other.ownSeconds,
        opponentSeconds + other.opponentSeconds,
        forwardMetres + other.forwardMetres,
        travelledMetres + other.travelledMetres,
        leftSeconds + other.leftSeconds,
        centreSeconds + other.centreSeconds,
        rightSeconds + other.rightSeconds);
  }

  public double ballShare() {
    return ownSeconds / (ownSeconds + opponentSeconds);
  }

  /** Metres gained for each metre that the ball travels. */
  public double directness() {
    return forwardMetres / travelledMetres;
  }

  public double leftShare() {
    return leftSeconds / (leftSeconds + centreSeconds + rightSeconds);
  }

  public double rightShare() {
    return rightSeconds / (leftSeconds + centreSeconds + rightSeconds);
  }

  private static int lane(Point ball, Pitch pitch) {
    if (Math.abs(ball.y()) <= pitch.width() / 6) {
      return 1;
    }
    return ball.y() > 0 ? 0 : 2;
  }

  private static double seconds(List<Play> plays, Phase phase) {
    return plays.stream()
        .filter(play -> play.phase() == phase)
        .mapToDouble(play -> play.interval().duration())
        .sum();
  }
}
