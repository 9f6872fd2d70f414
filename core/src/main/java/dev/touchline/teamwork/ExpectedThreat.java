package dev.touchline.teamwork;

import dev.touchline.match.Point;
import dev.touchline.teamwork.MatchMoves.Move;
import java.util.Collection;

/**
 * Karun Singh's expected threat: the chance that a side with the ball at a place scores before it
 * loses the ball. A zone's threat is the mean, over the attempts from it, of 1 for a goal, the
 * threat of the zone reached, or 0.
 */
public final class ExpectedThreat {
  /**
   * Imagined attempts per zone at a rough value, so that few matches, or none, give a sound map.
   */
  private static final int PRIOR_ATTEMPTS = 20;

  private static final double PRIOR_FLOOR = 0.004;
  private static final double PRIOR_SHARE_OF_SHOT = 0.6;
  private static final double SETTLED = 1e-9;

  private final double[] threat = new double[Zones.COUNT];

  private ExpectedThreat() {}

  public static ExpectedThreat fit(Collection<MatchMoves> matches) {
    double[] attempts = new double[Zones.COUNT];
    double[] goals = new double[Zones.COUNT];
    int[][] moves = new int[Zones.COUNT][Zones.COUNT];
    for (int zone = 0; zone < Zones.COUNT; zone++) {
      Point centre = Zones.centre(zone);
      attempts[zone] = PRIOR_ATTEMPTS;
      goals[zone] =
          PRIOR_ATTEMPTS
              * (PRIOR_FLOOR + PRIOR_SHARE_OF_SHOT * Danger.ofShot(centre.x(), centre.y()));
    }
    for (MatchMoves match : matches) {
      for (int zone = 0; zone < Zones.COUNT; zone++) {
        attempts[zone] += match.attempts().get(zone);
        goals[zone] += match.goals().get(zone);
      }
      match.moves().forEach(move -> moves[move.fromZone()][move.toZone()]++);
    }
    ExpectedThreat fitted = new ExpectedThreat();
    double change;
    do {
      change = fitted.sweep(attempts, goals, moves);
    } while (change > SETTLED);
    return fitted;
  }

  /** One round of value iteration, which returns the largest change. */
  private double sweep(double[] attempts, double[] goals, int[][] moves) {
    double change = 0;
    for (int zone = Zones.COUNT - 1; zone >= 0; zone--) {
      double worth = goals[zone];
      for (int next = 0; next < Zones.COUNT; next++) {
        worth += moves[zone][next] * threat[next];
      }
      change = Math.max(change, worth / attempts[zone] - threat[zone]);
      threat[zone] = worth / attempts[zone];
    }
    return change;
  }

  /** The threat at a place in metres from the centre spot, attacking +x. */
  public double at(double x, double y) {
    return threat[Zones.of(x, y)];
  }

  /** What a move adds, which is negative for most moves backwards. */
  public double addedBy(Move move) {
    return threat[move.toZone()] - threat[move.fromZone()];
  }
}
