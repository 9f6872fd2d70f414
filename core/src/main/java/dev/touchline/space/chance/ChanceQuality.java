package dev.touchline.space.chance;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import dev.touchline.numeric.Family;

/**
 * The chance that a shot scores: the vendor's expected goals, else a logistic model of where it was
 * taken, fitted on France's Ligue 1 of 2017/18 (Wyscout; Pappalardo and others 2019, CC BY 4.0).
 */
public final class ChanceQuality {
  private static final double INTERCEPT = -1.510;

  /** In the order of {@link #features}. */
  private static final double[] WEIGHTS = {-0.0785, 1.229, 0.461};

  private static final double PENALTY = 0.767;

  /** Metres. */
  private static final double GOAL_WIDTH = 7.32;

  /** The share of shots that score, for one whose place is not given. */
  private static final double UNPLACED = 0.1;

  private ChanceQuality() {}

  public static double of(Action shot, Pitch pitch) {
    if (!Float.isNaN(shot.expectedGoals())) {
      return shot.expectedGoals();
    }
    if (shot.restart() == Action.Restart.PENALTY) {
      return PENALTY;
    }
    double[] features = features(shot, pitch);
    double logOdds = INTERCEPT;
    for (int feature = 0; feature < features.length; feature++) {
      logOdds += WEIGHTS[feature] * features[feature];
    }
    return Double.isNaN(logOdds) ? UNPLACED : Family.LOGISTIC.mean(logOdds);
  }

  /** Metres to the goal, the radians that its mouth fills, and 1 for a direct free kick. */
  public static double[] features(Action shot, Pitch pitch) {
    double depth = Math.max(0, pitch.length() / 2 - shot.x());
    double distanceSquared = depth * depth + shot.y() * shot.y();
    return new double[] {
      Math.sqrt(distanceSquared),
      Math.atan2(GOAL_WIDTH * depth, distanceSquared - GOAL_WIDTH * GOAL_WIDTH / 4),
      shot.restart() == Action.Restart.FREE_KICK ? 1 : 0
    };
  }
}
