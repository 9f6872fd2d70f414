package dev.touchline.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.control.PitchControl;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PitchControlTest {
  private static final MatchPlan SHORT_MATCH =
      MatchPlan.of(TeamPlan.of(1, "Home", Planted.PLAIN), TeamPlan.of(2, "Away", Planted.PLAIN), 4)
          .withHalfSeconds(120);
  private static final Tracking TRACKING = Simulator.play(SHORT_MATCH).match().tracking();
  private static final Point STILL = new Point(0, 0);

  @Test
  void agreesWithTheIntegralOverEverybodyWithNoShortCuts() {
    SplittableRandom random = new SplittableRandom(1);
    for (Defence defence : Defence.sampled(TRACKING, 3)) {
      for (Scene whole : defence.scenes()) {
        List<Mover> onside = whole.attackers().stream().filter(at -> at.place().x() > 0).toList();
        Scene scene = new Scene(whole.at(), whole.ball(), whole.defenders(), onside);
        Point target = new Point(random.nextDouble(-52, 52), random.nextDouble(-34, 34));

        assertThat(new PitchControl(scene).ofAttackersAt(target))
            .isCloseTo(integral(scene, target), within(0.01));
      }
    }
  }

  @Test
  void anAttackerCountsUntilHeIsOffside() {
    List<Mover> defenders = List.of(mover(true, -50, 0), mover(false, -20, 0));
    Point target = new Point(-20, 25);

    assertThat(control(defenders, mover(false, -20.1, 25), target)).isGreaterThan(0.99);
    assertThat(control(defenders, mover(false, -20.3, 25), target)).isZero();
  }

  @Test
  void eachKeeperHoldsTheirOwnGoalInBothHalves() {
    ControlSurface first = ControlSurface.at(TRACKING, Pitch.STANDARD, new Moment(1, 0));
    ControlSurface second = ControlSurface.at(TRACKING, Pitch.STANDARD, new Moment(2, 0));

    assertThat(List.of(first, second))
        .map(surface -> surface.scene().attackers().get(0).id())
        .map(
            player ->
                TRACKING.periods().get(0).playersOf(Side.HOME).stream()
                    .anyMatch(one -> one.id().equals(player)))
        .containsExactly(true, false);
    assertThat(List.of(first.home(1, 16), second.home(48, 16))).allMatch(home -> home > 0.99);
    assertThat(List.of(first.home(48, 16), second.home(1, 16))).allMatch(home -> home < 0.01);
  }

  @Test
  void changingEndsIsAHalfTurnAndNotAMirrorImage() {
    for (TrackedPeriod period : TRACKING.periods()) {
      TrackedPlayer player = period.playersOf(Side.HOME).get(1);
      int frame = 100;
      int turn = period.homeAttacks() == Direction.RIGHTWARDS ? 1 : -1;

      assertThat(Scene.of(period, frame, Side.HOME).find(player.id()).orElseThrow().place())
          .isEqualTo(new Point(turn * player.track().x(frame), turn * player.track().y(frame)));
    }
  }

  @Test
  void sparseFramesGiveNoVelocitiesAndSaySo() {
    Tracking sparse = Simulator.play(SHORT_MATCH.withFrameRate(0.33)).match().tracking();
    ControlSurface surface = ControlSurface.at(sparse, Pitch.STANDARD, new Moment(1, 30));

    assertThat(surface.usesVelocities()).isFalse();
    assertThat(surface.scene().defenders()).allMatch(mover -> mover.velocity().equals(STILL));
    assertThat(Velocity.measurableIn(sparse)).isFalse();
    assertThat(Velocity.measurableIn(TRACKING)).isTrue();
  }

  @Test
  void velocitySeesThroughJitterAndGaps() {
    FrameClock clock = new FrameClock(IntStream.range(0, 50).map(frame -> 40 * frame).toArray());
    Track.Builder track = new Track.Builder();
    for (int frame = 0; frame < 50; frame++) {
      double jitter = frame % 2 == 0 ? 0.05 : -0.05;
      track.set(frame, frame == 27 ? Double.NaN : 0.12 * frame + jitter, -0.04 * frame);
    }

    assertThat(Velocity.of(track.build(50), clock, 25, -1).distanceTo(new Point(-3, 1)))
        .isLessThan(0.2);
  }

  @Test
  void aMomentWithoutFramesIsRefused() {
    for (Moment moment : List.of(new Moment(3, 1), new Moment(1, 500), new Moment(1, Double.NaN))) {
      assertThatThrownBy(() -> ControlSurface.at(TRACKING, Pitch.STANDARD, moment))
          .isInstanceOf(RefusedException.class);
    }
  }

  private static double control(List<Mover> defenders, Mover attacker, Point target) {
    return new PitchControl(new Scene(new Moment(1, 0), STILL, defenders, List.of(attacker)))
        .ofAttackersAt(target);
  }

  private static Mover mover(boolean keeper, double x, double y) {
    return new Mover(new PlayerId("test", "1"), keeper, new Point(x, y), STILL);
  }

  private static double integral(Scene scene, Point target) {
    double attack = 0;
    double defence = 0;
    for (double time = scene.ball().distanceTo(target) / 15;
        attack + defence < 0.9999;
        time += 0.04) {
      double unclaimed = 1 - attack - defence;
      for (Mover mover : scene.attackers()) {
        attack += unclaimed * 0.04 * 4.3 * arrived(mover, target, time);
      }
      for (Mover mover : scene.defenders()) {
        defence += unclaimed * 0.04 * (mover.keeper() ? 12.9 : 4.3) * arrived(mover, target, time);
      }
    }
    return attack / (attack + defence);
  }

  private static double arrived(Mover mover, Point target, double time) {
    double dx = target.x() - mover.place().x() - 0.7 * mover.velocity().x();
    double dy = target.y() - mover.place().y() - 0.7 * mover.velocity().y();
    double expected = 0.7 + Math.hypot(dx, dy) / 5;
    return 1 / (1 + Math.exp(-Math.PI / Math.sqrt(3) / 0.45 * (time - expected)));
  }
}
