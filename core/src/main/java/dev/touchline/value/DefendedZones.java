package dev.touchline.value;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;
import java.util.List;

/**
 * Shares the pitch among a side's outfield players: each zone falls mostly to those who play
 * nearest to it. Places are the defenders' own, with their goal at -x.
 */
final class DefendedZones {
  private static final int ROWS = 7;
  private static final int ACROSS = 5;
  static final int COUNT = ROWS * ACROSS;

  private static final double ROW_METRES = Pitch.STANDARD.length() / ROWS;
  private static final double LANE_METRES = Pitch.STANDARD.width() / ACROSS;

  /** Where the middle of a side stands while it is under attack. */
  private static final double BLOCK_X = -20;

  /** Standard deviations of a player's reach, along and across the pitch, in metres. */
  private static final double REACH_X = 20;

  private static final double REACH_Y = 12;

  private DefendedZones() {}

  /** The zone half way along the attackers' move. */
  static int crossedBy(BallState from, BallState to) {
    GoalView start = from.place();
    GoalView end = to.side() == from.side() ? to.place() : start;
    int row = (int) ((start.depth() + end.depth()) / 2 / ROW_METRES);
    int lane = (int) (ACROSS / 2.0 - (start.left() + end.left()) / 2 / LANE_METRES);
    return Math.min(row, ROWS - 1) * ACROSS + Clamp.between(0, lane, ACROSS - 1);
  }

  /** The same zone on the other flank. */
  static int mirrored(int zone) {
    return zone + ACROSS - 1 - 2 * (zone % ACROSS);
  }

  /** For each player, a share of each zone. A zone's shares add up to 1. */
  static double[][] shares(List<Point> places) {
    double shift = BLOCK_X - places.stream().mapToDouble(Point::x).average().orElse(0);
    double[][] shares = new double[places.size()][COUNT];
    for (int zone = 0; zone < COUNT; zone++) {
      int row = zone / ACROSS;
      double x = (row + 0.5 - ROWS / 2.0) * ROW_METRES;
      double y = (zone % ACROSS + 0.5 - ACROSS / 2.0) * LANE_METRES;
      double sum = 0;
      for (int player = 0; player < shares.length; player++) {
        double along = (places.get(player).x() + shift - x) / REACH_X;
        double across = (places.get(player).y() - y) / REACH_Y;
        shares[player][zone] = Math.exp(-(along * along + across * across) / 2);
        sum += shares[player][zone];
      }
      for (double[] player : shares) {
        player[zone] /= sum;
      }
    }
    return shares;
  }
}
