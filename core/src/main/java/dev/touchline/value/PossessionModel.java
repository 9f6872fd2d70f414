package dev.touchline.value;

import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import java.util.List;
import java.util.SortedMap;

/**
 * What having the ball is worth. A state's threat is the expected goals that the side goes on to
 * make before the opponents have the ball, and an action is worth the change in threat.
 *
 * @param threat weights for the log of a state's threat
 * @param usualLoss weights for the log of the threat that the next action usually gives up
 * @param penalty the threat of a penalty about to be taken
 * @param usualDanger what an average side achieves in 90 minutes through each zone of a defence,
 *     five zones across from its right, in seven rows from its goal
 */
public record PossessionModel(
    SortedMap<ThreatTerm, Double> threat,
    SortedMap<ThreatTerm, Double> usualLoss,
    double penalty,
    List<Double> usualDanger) {
  public PossessionModel {
    threat = Term.checked(ThreatTerm.ALL, threat);
    usualLoss = Term.checked(ThreatTerm.ALL, usualLoss);
    usualDanger = List.copyOf(usualDanger);
    if (usualDanger.size() != DefendedZones.COUNT) {
      throw new IllegalArgumentException("usualDanger needs " + DefendedZones.COUNT + " zones");
    }
  }

  /** In settled open play, at a place in metres from the centre spot, attacking +x. */
  public double threatAt(double x, double y, Pitch pitch) {
    return StateRegression.threatOf(this)
        .at(BallState.settled(Side.HOME, GoalView.from(x, y, pitch)));
  }
}
