package dev.touchline.simulation;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.pitch.PenaltyArea;
import dev.touchline.simulation.Logbook.Touch;
import java.util.SplittableRandom;

/** The story of the ball through one period. Each step of it schedules the next. */
final class BallPlay {
  private static final double GOAL_LINE = Pitch.STANDARD.length() / 2;
  private static final double TOUCHLINE = Pitch.STANDARD.width() / 2;
  private static final double GOAL_KICK_X = GOAL_LINE - PenaltyArea.GOAL_AREA_DEPTH;
  private static final double EDGE_OF_BOX = GOAL_LINE - PenaltyArea.DEPTH;
  private static final double POST = PenaltyArea.GOAL_HALF_WIDTH;

  /** Metres a second. */
  private static final double PASS_SPEED = 14;

  private static final double SHOT_SPEED = 24;
  private static final double FETCH_SPEED = 8;

  /** For a pressed player, each time on the ball. */
  private static final double FOUL_CHANCE = 0.045;

  private static final double TACKLE_CHANCE = 0.05;

  /** The share of failed passes to a player this wide (metres) that go out. */
  private static final double OUT_CHANCE = 0.55;

  private static final double WIDE = 16;

  /** Of the shots that do not score. */
  private static final double SAVED_SHARE = 0.3;

  private static final double BLOCKED_SHARE = 0.3;

  /** The chance that a corner into the box finds its runner. */
  private static final double CORNER_MET = 0.35;

  private static final double SET_PIECE_SECONDS = 10;

  final Ball ball = new Ball();
  final Logbook log = new Logbook();
  private final int period;
  private final SimulatedSide home;
  private final SimulatedSide away;
  private final SplittableRandom random;
  private int tick;
  private int due;
  private Runnable next = () -> {};

  BallPlay(int period, SimulatedSide home, SimulatedSide away, SplittableRandom random) {
    this.period = period;
    this.home = home;
    this.away = away;
    this.random = random;
    ball.side = period == 1 ? Side.HOME : Side.AWAY;
  }

  /** Makes the changes of the interval; call it before the sides line up. */
  void useStoppage() {
    log.incidents.addAll(home.useStoppage(now()));
    log.incidents.addAll(away.useStoppage(now()));
  }

  void kickOff() {
    Runner taker = squad(ball.side).nearestTo(ball, null);
    taker.place(0, 0);
    restart(taker);
  }

  void advanceTo(int newTick) {
    tick = newTick;
    home.reviewTactics(now(), home.goals - away.goals);
    away.reviewTactics(now(), away.goals - home.goals);
    if (tick >= due) {
      next.run();
    }
  }

  private void receive(Runner runner) {
    ball.side = runner.side;
    ball.carrier = runner;
    ball.run = null;
    log.possession(runner.side, now());
    Touch first = touch(runner);
    after(random.nextDouble(0.7, 3.3), () -> decide(first));
  }

  private void decide(Touch first) {
    Runner carrier = first.actor();
    SimulatedSide opponents = squad(carrier.side.opponent());
    log.add(first, Action.Type.CARRY, Result.SUCCESS, ball);
    boolean challenged = !carrier.keepsGoal() && Odds.pressed(carrier, opponents);
    if (happens(Odds.ofShooting(carrier, squad(carrier.side)))) {
      shoot(carrier);
    } else if (challenged && first.sign() * ball.x < EDGE_OF_BOX && happens(FOUL_CHANCE)) {
      log.add(touch(opponents.nearestTo(ball, null)), Action.Type.FOUL, Result.FAILURE, ball);
      stop(Restart.FREE_KICK, carrier.side, Body.at(ball.x, ball.y));
    } else if (challenged && happens(TACKLE_CHANCE)) {
      Runner tackler = opponents.nearestTo(ball, null);
      log.add(touch(carrier), Action.Type.TOUCH, Result.FAILURE, ball);
      kick(tackler, FETCH_SPEED, () -> win(tackler));
    } else {
      pass(touch(carrier));
    }
  }

  private void pass(Touch touch) {
    Runner passer = touch.actor();
    SimulatedSide team = squad(passer.side);
    SimulatedSide opponents = squad(passer.side.opponent());
    Ball.Run run = ball.run;
    Runner mate = run == null ? Odds.receiver(passer, team, opponents, random) : run.runner();
    boolean crossed = run != null && run.crossed();
    if (happens(crossed ? CORNER_MET : Odds.ofCompleting(passer, mate, team, opponents))) {
      kick(
          mate,
          PASS_SPEED,
          () -> {
            log.add(touch, Action.Type.PASS, Result.SUCCESS, ball, mate, Double.NaN);
            receive(mate);
          });
    } else if (Math.abs(mate.y) > WIDE && happens(OUT_CHANCE)) {
      Body line = Body.at(mate.x, Math.copySign(TOUCHLINE, mate.y));
      misplace(touch, line, () -> stop(Restart.THROW_IN, opponents.side, line));
    } else {
      Runner interceptor = opponents.nearestTo(mate, null);
      misplace(touch, interceptor, () -> win(interceptor));
    }
  }

  private void misplace(Touch touch, Body destination, Runnable then) {
    kick(
        destination,
        PASS_SPEED,
        () -> {
          log.add(touch, Action.Type.PASS, Result.FAILURE, ball);
          then.run();
        });
  }

  private void win(Runner winner) {
    log.add(touch(winner), Action.Type.CONTROL, Result.SUCCESS, ball);
    receive(winner);
  }

  private void shoot(Runner shooter) {
    Touch touch = touch(shooter);
    SimulatedSide opponents = squad(shooter.side.opponent());
    double quality = Odds.ofScoring(ball, squad(shooter.side));
    Result result = happens(quality) ? Result.GOAL : miss();
    double goalX = touch.sign() * GOAL_LINE;
    Body end =
        switch (result) {
          case GOAL -> Body.at(goalX, random.nextDouble(-POST, POST));
          case SAVED -> opponents.keeper;
          default -> Body.at(goalX, Math.copySign(POST + random.nextDouble(1, 8), ball.y));
        };
    kick(
        end,
        SHOT_SPEED,
        () -> {
          log.add(touch, Action.Type.SHOT, result, ball, null, quality);
          afterShot(touch, result, opponents);
        });
  }

  private Result miss() {
    double draw = random.nextDouble();
    if (draw < SAVED_SHARE) {
      return Result.SAVED;
    }
    return draw < SAVED_SHARE + BLOCKED_SHARE ? Result.BLOCKED : Result.OFF_TARGET;
  }

  private void afterShot(Touch shot, Result result, SimulatedSide opponents) {
    Side side = shot.actor().side;
    switch (result) {
      case GOAL -> {
        squad(side).goals++;
        log.incidents.add(new Incident(Incident.Kind.GOAL, shot.at(), side, shot.actor().id, null));
        stop(Restart.KICK_OFF, opponents.side, Body.at(0, 0));
      }
      case SAVED -> {
        log.add(touch(opponents.keeper), Action.Type.SAVE, Result.SUCCESS, ball);
        receive(opponents.keeper);
      }
      case BLOCKED -> stop(Restart.CORNER, side, Body.at(ball.x, Math.copySign(TOUCHLINE, ball.y)));
      default -> stop(Restart.GOAL_KICK, opponents.side, Body.at(shot.sign() * GOAL_KICK_X, 0));
    }
  }

  private void stop(Restart restart, Side side, Body spot) {
    log.possession(null, now());
    ball.awaited = restart;
    ball.run = null;
    ball.side = side;
    ball.carrier = null;
    ball.sendTo(Body.at(ball.x, ball.y), FETCH_SPEED);
    after(2, () -> prepareRestart(spot));
  }

  private void prepareRestart(Body spot) {
    useStoppage();
    SimulatedSide team = squad(ball.side);
    Runner taker = ball.awaited == Restart.GOAL_KICK ? team.keeper : team.nearestTo(spot, null);
    ball.carrier = taker;
    ball.sendTo(spot, FETCH_SPEED);
    if (ball.awaited == Restart.CORNER && team.plan.corners() != Corners.UNPLANNED) {
      Corners routine = team.plan.corners().draw(random);
      Body place =
          Body.at(team.sign * routine.place().x(), Math.signum(spot.y) * routine.place().y());
      ball.run = new Ball.Run(team.nearestTo(place, taker), place, routine != Corners.SHORT);
    }
    double usualSeconds =
        switch (ball.awaited) {
          case KICK_OFF -> 55;
          case THROW_IN -> 14;
          default -> 27;
        };
    after(usualSeconds * random.nextDouble(0.7, 1.3), () -> restart(taker));
  }

  /** Runs again on every tick until the taker has reached the ball. */
  private void restart(Runner taker) {
    if (taker.distanceTo(ball) > 1) {
      return;
    }
    Touch touch = touch(taker);
    boolean nearGoal = touch.sign() * ball.x > GOAL_LINE / 3;
    if (nearGoal && ball.awaited != Restart.THROW_IN) {
      log.setPieces.add(new Interval(period, now().seconds(), now().seconds() + SET_PIECE_SECONDS));
    }
    ball.awaited = Restart.NONE;
    log.possession(taker.side, now());
    pass(touch);
  }

  private void kick(Body destination, double speed, Runnable onArrival) {
    ball.carrier = null;
    due = tick + ball.sendTo(destination, speed);
    next = onArrival;
  }

  private void after(double seconds, Runnable step) {
    due = tick + (int) (seconds * Body.TICKS_PER_SECOND);
    next = step;
  }

  private Touch touch(Runner actor) {
    return new Touch(actor, squad(actor.side).sign, now(), Body.at(ball.x, ball.y), ball.awaited);
  }

  private boolean happens(double probability) {
    return random.nextDouble() < probability;
  }

  private SimulatedSide squad(Side side) {
    return side == Side.HOME ? home : away;
  }

  private Moment now() {
    return new Moment(period, tick / (double) Body.TICKS_PER_SECOND);
  }
}
