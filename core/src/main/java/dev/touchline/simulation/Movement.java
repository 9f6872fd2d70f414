package dev.touchline.simulation;

import dev.touchline.event.Action.Restart;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;
import java.util.SplittableRandom;

/**
 * Moves one side for a period: a block that shifts with the ball, from which players break off to
 * carry, press or mark. Lengths are metres and speeds metres a second.
 */
final class Movement {
  private static final double DRIBBLE = 2.6;
  private static final double RUN = 5.5;
  private static final double SPRINT = 7.5;

  /** Seconds by which the block trails the ball. */
  private static final double BLOCK_LAG = 2;

  /** The share of the ball's travel that the block and the keeper follow. */
  private static final double FOLLOW_ALONG = 0.62;

  private static final double FOLLOW_ACROSS_ATTACKING = 0.15;
  private static final double FOLLOW_ACROSS_DEFENDING = 0.3;
  private static final double KEEPER_FOLLOW = 0.12;

  /** Where the block and the keeper stand when the ball is on the halfway line. */
  private static final double DEFENDING_X = -7;

  private static final double PRESSING_X = -2;
  private static final double KICK_OFF_X = -19;
  private static final double KEEPER_X = -44;

  /** Without a high press, nobody goes to a ball beyond this x. */
  private static final double LINE_OF_ENGAGEMENT = 5;

  private static final double GOAL_SIDE = 1.5;
  private static final double DRIBBLE_AIM_X = 42;
  private static final double MAX_X = Pitch.STANDARD.length() / 2 - 3;
  private static final double MAX_Y = Pitch.STANDARD.width() / 2 - 1;

  private final SimulatedSide team;
  private final SimulatedSide opponents;
  private final Ball ball;
  private final SplittableRandom random;

  /** Where the ball has lately been, in the team's own coordinates. */
  private double focusX;

  private double focusY;

  Movement(SimulatedSide team, SimulatedSide opponents, Ball ball, SplittableRandom random) {
    this.team = team;
    this.opponents = opponents;
    this.ball = ball;
    this.random = random;
  }

  /** Puts everybody in place for the kick-off. */
  void lineUp() {
    for (Runner runner : team.onPitch()) {
      Point place = placeOf(runner);
      runner.place(team.sign * place.x(), team.sign * place.y());
    }
  }

  void step() {
    focusX += (team.sign * ball.x - focusX) * Body.TICK / BLOCK_LAG;
    focusY += (team.sign * ball.y - focusY) * Body.TICK / BLOCK_LAG;
    boolean defending = ball.side != team.side && ball.awaited != Restart.KICK_OFF;
    boolean highPress = team.tactics.highPress();
    boolean inReach = highPress || team.sign * ball.target.x < LINE_OF_ENGAGEMENT;
    boolean engaged = defending && ball.live() && inReach;
    Runner first = engaged ? team.nearestTo(ball.target, null) : null;
    Runner second = engaged && highPress ? team.nearestTo(ball.target, first) : null;
    for (Runner runner : team.outfield) {
      runner.stray(random);
      if (defending && hasOpponent(runner)) {
        Runner opponent = opponents.outfield.get(Tactics.Marking.directOpponent(runner.role));
        runner.follow(opponent, -team.sign * GOAL_SIDE, SPRINT);
      } else if (runner.equals(first) || runner.equals(second)) {
        runner.runTowards(ball.target.x - team.sign * GOAL_SIDE, ball.target.y, RUN);
      } else {
        keepShapeOrBall(runner);
      }
    }
    keepShapeOrBall(team.keeper);
  }

  private boolean hasOpponent(Runner runner) {
    return team.tactics.marking().follows(runner.role)
        && Tactics.Marking.directOpponent(runner.role) < opponents.outfield.size();
  }

  private void keepShapeOrBall(Runner runner) {
    boolean onBall = runner.equals(ball.carrier);
    if (onBall && !ball.live()) {
      runner.runTowards(ball.target.x, ball.target.y, RUN);
    } else if (ball.run != null && runner.equals(ball.run.runner())) {
      runner.runTowards(ball.run.spot().x, ball.run.spot().y, RUN);
    } else if (onBall && !runner.keepsGoal()) {
      runner.runTowards(team.sign * DRIBBLE_AIM_X, runner.y / 2, DRIBBLE);
    } else {
      Point place = placeOf(runner);
      runner.runTowards(team.sign * place.x(), team.sign * place.y(), RUN);
    }
  }

  /** Where the shape wants a player, in the team's own coordinates. */
  private Point placeOf(Runner runner) {
    if (runner.keepsGoal()) {
      return new Point(KEEPER_X + KEEPER_FOLLOW * focusX, KEEPER_FOLLOW * focusY);
    }
    boolean hasBall = ball.side == team.side;
    Point role = team.tactics.shape(hasBall).roles(hasBall).get(runner.role);
    double x = role.x() + runner.strayX;
    double y = role.y() + runner.strayY;
    if (ball.awaited == Restart.KICK_OFF) {
      return new Point(Math.min(-1, x + KICK_OFF_X), within(y, MAX_Y));
    }
    double defendingX = team.tactics.highPress() ? PRESSING_X : DEFENDING_X;
    x += FOLLOW_ALONG * focusX + (hasBall ? 0 : defendingX);
    y += focusY * (hasBall ? FOLLOW_ACROSS_ATTACKING : FOLLOW_ACROSS_DEFENDING);
    Point place = new Point(within(x, MAX_X), within(y, MAX_Y));
    Point hole = team.tactics.hole();
    return hasBall || hole == null ? place : outside(hole, place);
  }

  private static Point outside(Point hole, Point place) {
    double push = Math.max(1, Tactics.HOLE_RADIUS / place.distanceTo(hole));
    return new Point(
        hole.x() + (place.x() - hole.x()) * push, hole.y() + (place.y() - hole.y()) * push);
  }

  private static double within(double value, double limit) {
    return Clamp.between(-limit, value, limit);
  }
}
