package dev.touchline.value;

import dev.touchline.event.Action.Restart;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import java.util.SortedMap;

/**
 * What having the ball is worth. A state's threat is the expected goals that the side goes on to
 * make before the opponents have the ball, and an action is worth the change in threat.
 *
 * @param threat weights for the log of a state's threat
 * @param usualLoss weights for the log of the threat that the next action usually gives up
 * @param penalty the threat of a penalty about to be taken
 */
public record PossessionModel(
    SortedMap<ThreatTerm, Double> threat, SortedMap<ThreatTerm, Double> usualLoss, double penalty) {
  public PossessionModel {
    threat = Term.checked(ThreatTerm.ALL, threat);
    usualLoss = Term.checked(ThreatTerm.ALL, usualLoss);
  }

  /** In settled open play, at a place in metres from the centre spot, attacking +x. */
  public double threatAt(double x, double y, Pitch pitch) {
    return threatOf(BallState.settled(Side.HOME, GoalView.from(x, y, pitch)));
  }

  double threatOf(BallState ball) {
    return ball.restart() == Restart.PENALTY ? penalty : Math.exp(Term.score(threat, ball));
  }

  /** A state's threat as one side sees it: negative when the other has the ball. */
  double worth(BallState ball, Side to) {
    return ball.side() == to ? threatOf(ball) : -threatOf(ball);
  }

  double usualLossAt(BallState ball) {
    return ball.restart() == Restart.PENALTY ? 0 : Math.exp(Term.score(usualLoss, ball));
  }
}
