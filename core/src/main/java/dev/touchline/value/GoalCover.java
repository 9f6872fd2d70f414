package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.pitch.PenaltyArea;
import java.util.Arrays;

/**
 * What stands between a shot and the goal, from a freeze frame.
 *
 * @param openShare of the goal's width that the ball can reach past everyone
 * @param closeness of the nearest outfield opponent: 1 at no distance, falling to 0
 * @param keeperOffLine metres; 0 when the frame does not show the keeper
 */
public record GoalCover(
    double openShare,
    double defendersInTheWay,
    double closeness,
    double keeperOffLine,
    boolean keeperInTheWay) {
  /** Metres to either side at which a player stops the ball about three times in five. */
  private static final double DEFENDER_REACH = 0.5;

  private static final double KEEPER_REACH = 1;
  private static final double CLOSE_METRES = 2;

  /** A ball can be lifted over or deflected, so no goal is wholly shut. */
  private static final double ALWAYS_OPEN = 0.1;

  /** Points along the goal line that the shot may be aimed at. */
  private static final int AIMS = 15;

  private static final GoalCover UNSEEN =
      new GoalCover(Double.NaN, Double.NaN, Double.NaN, Double.NaN, true);

  static GoalCover of(Action shot, GoalView place) {
    FreezeFrame frame = shot.qualifiers().freezeFrame();
    return frame == null ? UNSEEN : of(frame, shot, place);
  }

  private static GoalCover of(FreezeFrame frame, Action shot, GoalView place) {
    double[] open = new double[AIMS];
    Arrays.fill(open, 1);
    double defenders = 0;
    double nearest = Double.POSITIVE_INFINITY;
    FreezeFrame.Figure keeper = null;
    boolean keeperInTheWay = true;
    for (FreezeFrame.Figure player : frame.players()) {
      double ahead = player.x() - shot.x();
      double left = player.y() - shot.y();
      if (player.teammate() || Double.isNaN(ahead + left)) {
        continue;
      }
      double stops = hide(open, place, ahead, left, player.keeper());
      if (player.keeper()) {
        keeper = player;
        keeperInTheWay = stops > 0.5;
      } else {
        defenders += stops;
        nearest = Math.min(nearest, Math.hypot(ahead, left));
      }
    }
    double offLine = 0;
    if (keeper == null) {
      // Out of the camera's view, which does not mean out of the goal.
      hide(open, place, place.depth(), -place.left(), true);
    } else {
      offLine = Math.max(0, place.depth() - (keeper.x() - shot.x()));
    }
    return new GoalCover(
        Arrays.stream(open).sum() / AIMS,
        defenders,
        Math.exp(-nearest / CLOSE_METRES),
        offLine,
        keeperInTheWay);
  }

  /** Lowers each aim's chance of passing a player, and returns the most that any is lowered. */
  private static double hide(
      double[] open, GoalView from, double ahead, double left, boolean keeper) {
    double most = 0;
    for (int aim = 0; aim < AIMS; aim++) {
      double aimLeft = PenaltyArea.GOAL_HALF_WIDTH * ((2.0 * aim + 1) / AIMS - 1) - from.left();
      double length = Math.sqrt(from.depth() * from.depth() + aimLeft * aimLeft);
      double along = (ahead * from.depth() + left * aimLeft) / length;
      double aside = (ahead * aimLeft - left * from.depth()) / length;
      double reaches = aside / (keeper ? KEEPER_REACH : DEFENDER_REACH);
      double stops = along > 0 ? Math.exp(-reaches * reaches / 2) : 0;
      open[aim] *= 1 - stops;
      most = Math.max(most, stops);
    }
    return most;
  }

  double logOpenShare() {
    return Math.log(openShare + ALWAYS_OPEN);
  }
}
