package dev.touchline.simulation;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Plays a match plan. The same plan always gives the same match. */
public final class Simulator {
  private final MatchPlan plan;
  private final SimulatedSide home;
  private final SimulatedSide away;
  private final List<SimulatedSide> squads;
  private final SplittableRandom random;
  private final List<Action> actions = new ArrayList<>();
  private final List<Incident> incidents = new ArrayList<>();

  private Simulator(MatchPlan plan) {
    this.plan = plan;
    home = new SimulatedSide(plan.home(), Side.HOME);
    away = new SimulatedSide(plan.away(), Side.AWAY);
    squads = List.of(home, away);
    random = new SplittableRandom(plan.seed());
  }

  public static SimulatedMatch play(MatchPlan plan) {
    return new Simulator(plan).playMatch();
  }

  private SimulatedMatch playMatch() {
    Tracking tracking =
        new Tracking(List.of(playHalf(1, Direction.RIGHTWARDS), playHalf(2, Direction.LEFTWARDS)));
    MatchSheet sheet =
        new MatchSheet(
            new MatchId(MatchPlan.VENDOR, Integer.toString(plan.number())),
            plan.kickOff(),
            MatchSheet.SIMULATED_COMPETITION,
            home.sheet(),
            away.sheet(),
            new Score(home.goals, away.goals),
            Pitch.STANDARD,
            List.of(new Period(1, plan.halfSeconds()), new Period(2, plan.halfSeconds())),
            incidents,
            true,
            !actions.isEmpty(),
            MatchDetails.NONE);
    return new SimulatedMatch(
        new Match(sheet, tracking, actions, List.of()),
        squads.stream().flatMap(squad -> squad.spells.stream()).toList());
  }

  private TrackedPeriod playHalf(int period, Direction homeAttacks) {
    home.startPeriod(homeAttacks.sign());
    away.startPeriod(-homeAttacks.sign());
    BallPlay play = new BallPlay(period, home, away, random);
    Camera camera = new Camera(plan.frameRate(), plan.halfSeconds());
    runClock(play, camera);

    Moment whistle = new Moment(period, plan.halfSeconds());
    squads.forEach(squad -> squad.endSpell(whistle));
    play.log.possession(null, whistle);
    actions.addAll(play.log.actions);
    incidents.addAll(play.log.incidents);
    return new TrackedPeriod(
        period,
        camera.clock,
        camera.ball(),
        camera.players(),
        homeAttacks,
        squads.stream().flatMap(squad -> squad.keepersIn(period).stream()).toList(),
        play.log.possessions,
        play.log.setPieces);
  }

  private void runClock(BallPlay play, Camera camera) {
    Movement homeMovement = new Movement(home, away, play.ball, random);
    Movement awayMovement = new Movement(away, home, play.ball, random);
    play.useStoppage();
    homeMovement.lineUp();
    awayMovement.lineUp();
    play.kickOff();
    for (int tick = 0; tick < plan.halfSeconds() * Body.TICKS_PER_SECOND; tick++) {
      play.advanceTo(tick);
      homeMovement.step();
      awayMovement.step();
      play.ball.move();
      camera.film(tick, play.ball, squads);
    }
  }
}
