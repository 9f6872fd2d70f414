package dev.touchline.simulation;

import static dev.touchline.numeric.Family.LOGISTIC;

import dev.touchline.match.Pitch;
import java.util.List;
import java.util.SplittableRandom;

/**
 * What a player on the ball tries, and how often it comes off. The coefficients are set so that a
 * match has about as many passes, shots and goals as a real one.
 */
final class Odds {
  /** Metres within which an opponent hurries a player. */
  private static final double PRESSED_WITHIN = 3.5;

  private static final double SHOOTING_RANGE = 28;
  private static final double SHORTEST_PASS = 5;

  /** Metres of room beyond which a team-mate is no more inviting. */
  private static final double AMPLE_ROOM = 8;

  private Odds() {}

  static boolean pressed(Runner carrier, SimulatedSide opponents) {
    return room(carrier, opponents) < PRESSED_WITHIN;
  }

  static double ofShooting(Runner carrier, SimulatedSide team) {
    double distance = distanceToGoal(carrier, team);
    return distance > SHOOTING_RANGE ? 0 : LOGISTIC.mean(1.7 - 0.17 * distance);
  }

  static double ofScoring(Body place, SimulatedSide team) {
    return LOGISTIC.mean(-0.05 - 0.14 * distanceToGoal(place, team) - 0.03 * Math.abs(place.y));
  }

  static double ofCompleting(
      Runner passer, Runner receiver, SimulatedSide team, SimulatedSide opponents) {
    return LOGISTIC.mean(
        3.3
            - 0.035 * passer.distanceTo(receiver)
            - 0.03 * Math.max(0, team.sign * receiver.x)
            - (pressed(passer, opponents) ? 0.5 : 0)
            + 0.45 * (passer.skill - opponents.plan.strength()));
  }

  /**
   * Draws a team-mate: near, forward, free and skilful ones are favoured. A star looks further
   * ahead.
   */
  static Runner receiver(
      Runner passer, SimulatedSide team, SimulatedSide opponents, SplittableRandom random) {
    List<Runner> mates = team.onPitch();
    mates.remove(passer);
    Runner chosen = mates.get(0);
    double total = 0;
    for (Runner mate : mates) {
      double distance = passer.distanceTo(mate);
      double appeal =
          Math.exp(
                  (passer.star ? 0.11 : 0.035) * team.sign * (mate.x - passer.x)
                      - 0.11 * distance
                      + 0.6 * mate.skill)
              * (2 + Math.min(AMPLE_ROOM, room(mate, opponents)))
              * (distance < SHORTEST_PASS ? 0.05 : 1);
      total += appeal;
      if (random.nextDouble() * total < appeal) {
        chosen = mate;
      }
    }
    return chosen;
  }

  private static double room(Runner runner, SimulatedSide opponents) {
    return opponents.nearestTo(runner, null).distanceTo(runner);
  }

  private static double distanceToGoal(Body place, SimulatedSide team) {
    return Body.length(Pitch.STANDARD.length() / 2 - team.sign * place.x, place.y);
  }
}
