package dev.touchline.space.control;

import dev.touchline.match.Point;
import dev.touchline.space.Arrival;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import java.util.Arrays;
import java.util.List;

/**
 * Spearman's pitch control for one scene: the chance that the attackers would keep a ball played to
 * a place. From the moment the ball gets there, each player takes what is still unclaimed at a
 * control rate times the chance of having arrived. Not safe for several threads.
 */
public final class PitchControl {
  /** Per second. */
  private static final double CONTROL_RATE = 4.3;

  /** The defending keeper can catch the ball. */
  private static final double KEEPER_RATE = 3 * CONTROL_RATE;

  /** Metres a second. */
  private static final double BALL_SPEED = 15;

  /** Seconds. */
  private static final double STEP = 0.04;

  /** The integral stops with this much unclaimed, which is shared out in proportion. */
  private static final double UNCLAIMED = 0.01;

  /** Metres by which an attacker may be beyond the line. */
  private static final double OFFSIDE_MARGIN = 0.2;

  /** Seconds before or after the expected arrival beyond which a player is out of the contest. */
  private static final double HORIZON = 1.8;

  /** The arrival curve is tabulated at this many points a step, so the loop has no exponential. */
  private static final int POINTS_PER_STEP = 32;

  private static final double POINTS_PER_SECOND = POINTS_PER_STEP / STEP;
  private static final float[] ARRIVED = arrivalCurve();

  private final Point ball;
  private final Team attackers;
  private final Team defenders;

  public PitchControl(Scene scene) {
    ball = scene.ball();
    double line = offsideLine(scene) - OFFSIDE_MARGIN;
    List<Mover> onside =
        scene.attackers().stream().filter(attacker -> attacker.place().x() >= line).toList();
    attackers = new Team(onside, CONTROL_RATE);
    defenders = new Team(scene.defenders(), KEEPER_RATE);
  }

  /** From 0 to 1. An unseen ball is taken to be there already. Somebody must be in the scene. */
  public double ofAttackersAt(Point target) {
    double ballArrives = Double.isNaN(ball.x()) ? 0 : ball.distanceTo(target) / BALL_SPEED;
    double first = Math.min(attackers.timeTo(target), defenders.timeTo(target));
    double start = Math.max(ballArrives, first - HORIZON);
    double latest = Math.max(ballArrives, first) + HORIZON;
    if (!attackers.enter(start, latest)) {
      return 0;
    }
    if (!defenders.enter(start, latest)) {
      return 1;
    }
    double attack = 0;
    double unclaimed = 1;
    for (int point = 0; unclaimed > UNCLAIMED; point += POINTS_PER_STEP) {
      double attackClaim = attackers.claim(point);
      attack += unclaimed * attackClaim;
      unclaimed *= 1 - attackClaim - defenders.claim(point);
    }
    return attack / (1 - unclaimed);
  }

  /** The deepest of the second-last defender, the ball and the halfway line. */
  private static double offsideLine(Scene scene) {
    double[] depths =
        scene.defenders().stream().mapToDouble(mover -> mover.place().x()).sorted().toArray();
    // A keeper out of camera view is still the last defender.
    int secondLast = scene.defenders().stream().anyMatch(Mover::keeper) ? 1 : 0;
    double line = secondLast < depths.length ? Math.min(0, depths[secondLast]) : 0;
    return scene.showsBall() ? Math.min(line, scene.ball().x()) : line;
  }

  /** From two horizons before the expected arrival, the earliest that is asked, to two after. */
  private static float[] arrivalCurve() {
    float[] curve = new float[(int) (4 * HORIZON * POINTS_PER_SECOND)];
    for (int point = 0; point < curve.length; point++) {
      curve[point] = (float) Arrival.probability(point / POINTS_PER_SECOND - 2 * HORIZON);
    }
    return curve;
  }

  /** One side's players, and those of them who contest the current target. */
  private static final class Team {
    private final Point[] reacted;
    private final double[] rate;
    private final double[] arrival;
    private final int[] contestantPoint;
    private final double[] contestantShare;
    private int contestants;

    Team(List<Mover> players, double keeperRate) {
      reacted = players.stream().map(Arrival::afterReacting).toArray(Point[]::new);
      rate = new double[reacted.length];
      Arrays.setAll(rate, player -> players.get(player).keeper() ? keeperRate : CONTROL_RATE);
      arrival = new double[reacted.length];
      contestantPoint = new int[reacted.length];
      contestantShare = new double[reacted.length];
    }

    /** Works out everybody's arrival, and returns the earliest. */
    double timeTo(Point target) {
      double earliest = Double.POSITIVE_INFINITY;
      for (int player = 0; player < reacted.length; player++) {
        arrival[player] = Arrival.seconds(reacted[player], target);
        earliest = arrival[player] < earliest ? arrival[player] : earliest;
      }
      return earliest;
    }

    /** Enters those who arrive in time for a contest, and says whether anybody does. */
    boolean enter(double start, double latest) {
      contestants = 0;
      for (int player = 0; player < reacted.length; player++) {
        if (arrival[player] < latest) {
          double sinceCurveBegan = start - arrival[player] + 2 * HORIZON;
          contestantPoint[contestants] = (int) (sinceCurveBegan * POINTS_PER_SECOND + 0.5);
          contestantShare[contestants++] = rate[player] * STEP;
        }
      }
      return contestants > 0;
    }

    /** The share of what is unclaimed that the side takes in one step. */
    double claim(int pointsSinceStart) {
      double claim = 0;
      for (int contestant = 0; contestant < contestants; contestant++) {
        int point = Math.min(contestantPoint[contestant] + pointsSinceStart, ARRIVED.length - 1);
        claim += contestantShare[contestant] * ARRIVED[point];
      }
      return claim;
    }
  }
}
