package dev.touchline.formation.spell;

import dev.touchline.event.Action;
import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.pitch.Channel;
import dev.touchline.possession.PossessionChain;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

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

  /** From those of a match's possessions that began in a stretch. */
  static Style of(Side side, List<PossessionChain> chains, Pitch pitch) {
    double[] seconds = new double[2];
    double forward = 0;
    double travelled = 0;
    Map<Channel, Double> channels = new EnumMap<>(Channel.class);
    for (PossessionChain chain : chains) {
      seconds[chain.side() == side ? 0 : 1] += chain.interval().duration();
      List<Action> own = chain.side() == side ? chain.onBall() : List.of();
      for (int index = 1; index < own.size(); index++) {
        Action from = own.get(index - 1);
        Action to = own.get(index);
        double metres = new Point(from.x(), from.y()).distanceTo(new Point(to.x(), to.y()));
        if (!Double.isNaN(metres)) {
          forward += to.x() - from.x();
          travelled += metres;
          channels.merge(
              Channel.of(to.y(), pitch),
              to.x() > 0 ? to.seconds() - from.seconds() : 0,
              Double::sum);
        }
      }
    }
    return of(seconds[0], seconds[1], forward, travelled, channels);
  }

  static Style of(TeamFrames frames, int[] selection, List<Play> plays, Pitch pitch) {
    double forward = 0;
    double travelled = 0;
    Map<Channel, Double> channels = new EnumMap<>(Channel.class);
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
        channels.merge(Channel.of(ball.y(), pitch), frames.weight(frame), Double::sum);
      }
      last = frame;
    }
    return of(seconds(plays, Phase.IN), seconds(plays, Phase.OUT), forward, travelled, channels);
  }

  private static Style of(
      double own,
      double opponents,
      double forward,
      double travelled,
      Map<Channel, Double> channels) {
    return new Style(
        own,
        opponents,
        forward,
        travelled,
        channels.getOrDefault(Channel.LEFT, 0.0),
        channels.getOrDefault(Channel.CENTRE, 0.0),
        channels.getOrDefault(Channel.RIGHT, 0.0));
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

  private static double seconds(List<Play> plays, Phase phase) {
    return plays.stream()
        .filter(play -> play.phase() == phase)
        .mapToDouble(play -> play.interval().duration())
        .sum();
  }
}
