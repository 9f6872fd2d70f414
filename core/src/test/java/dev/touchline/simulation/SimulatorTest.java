package dev.touchline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class SimulatorTest {
  private static final List<MatchPlan> FIXTURES = new League(2, 10, 2700, 1).fixtures();
  private static final List<SimulatedMatch> PLAYED =
      FIXTURES.stream().map(Simulator::play).toList();
  private static final List<SimulatedMatch> SEASON =
      new League(10, 0.01, 2700, 1).fixtures().stream().map(Simulator::play).toList();
  private static final Match WITH_RED_CARD = PLAYED.get(1).match();

  @Test
  void playDependsOnTheSeedAndNotOnTheFrameRate() {
    Match filmedSlowly = Simulator.play(FIXTURES.get(1).withFrameRate(0.3)).match();

    assertThat(filmedSlowly.actions()).isEqualTo(WITH_RED_CARD.actions());
    assertThat(filmedSlowly.sheet()).isEqualTo(WITH_RED_CARD.sheet());
    assertThat(filmedSlowly.tracking().periods().get(0).clock().frames()).isEqualTo(810);
  }

  @Test
  void everyPassLeavesThePasserAndEndsAtTheRecipient() {
    for (Action pass : WITH_RED_CARD.actions().stream().filter(Action::isCompletedPass).toList()) {
      TrackedPeriod period = WITH_RED_CARD.tracking().period(pass.period()).orElseThrow();
      int sign = period.attackOf(pass.side()).sign();
      int frame = period.clock().nearest(pass.seconds());
      Point end = new Point(sign * pass.endX(), sign * pass.endY());

      assertThat(at(period.ball(), frame).distanceTo(at(track(period, pass.player()), frame)))
          .isLessThan(1.05);
      while (at(period.ball(), frame).distanceTo(end) > 0.02) {
        frame++;
      }
      assertThat(at(track(period, pass.recipient()), frame).distanceTo(end)).isLessThan(0.05);
    }
  }

  @Test
  void playersRunAtHumanSpeedsAndAreSeenOnlyWhileOnThePitch() {
    TrackedPeriod period = WITH_RED_CARD.tracking().periods().get(1);
    for (TrackedPlayer tracked : period.players()) {
      Player listed = WITH_RED_CARD.sheet().team(tracked.side()).find(tracked.id()).orElseThrow();
      Track track = tracked.track();
      for (int frame = 1; frame < track.frames(); frame += 7) {
        assertThat(track.seenAt(frame))
            .isEqualTo(playsAt(listed, new Moment(2, period.clock().seconds(frame))));
        if (track.seenAt(frame) && track.seenAt(frame - 1)) {
          assertThat(10 * at(track, frame).distanceTo(at(track, frame - 1))).isLessThan(8);
        }
      }
    }
  }

  @Test
  void matchesHaveTheCountsOfRealOnes() {
    assertThat(perMatch(action -> action.type() == Action.Type.PASS)).isBetween(800.0, 1300.0);
    assertThat(perMatch(action -> action.type() == Action.Type.SHOT)).isBetween(18.0, 36.0);
    assertThat(perMatch(action -> action.result() == Action.Result.GOAL)).isBetween(1.5, 4.5);
    assertThat(PLAYED).allMatch(played -> played.match().sheet().goalsAgreeWithScore());
  }

  @Test
  void aDismissalLeavesNineOutfieldPlayersInAShapeOfNine() {
    Incident card =
        WITH_RED_CARD.sheet().incidents().stream()
            .filter(Incident::isDismissal)
            .findFirst()
            .orElseThrow();
    PlantedSpell after = PLAYED.get(1).spellAt(Side.AWAY, card.at());

    assertThat(after.players()).hasSize(9).doesNotContain(card.player());
    assertThat(after.tactics().outOfPossession().roles(false)).hasSize(9);
  }

  @Test
  void aHabitWaitsForItsStateOfTheGame() {
    Tactics usual = Tactics.of(PlantedShape.FOUR_FOUR_TWO);
    Tactics backFive = Tactics.of(PlantedShape.FIVE_FOUR_ONE);
    TeamPlan home =
        TeamPlan.of(1, "Northfield", usual)
            .withStrength(2)
            .changing(new Moment(1, 0), TeamPlan.When.AHEAD, backFive);
    SimulatedMatch played = Simulator.play(MatchPlan.of(home, TeamPlan.of(2, "Away", usual), 3));
    Moment change =
        played.spells().stream()
            .filter(spell -> spell.tactics().equals(backFive))
            .findFirst()
            .orElseThrow()
            .interval()
            .from();

    assertThat(played.match().sheet().scoreBefore(change).orElseThrow().leadOf(Side.HOME)).isOne();
  }

  private static double perMatch(Predicate<Action> counted) {
    return SEASON.stream()
        .mapToLong(played -> played.match().actions().stream().filter(counted).count())
        .average()
        .orElseThrow();
  }

  private static Track track(TrackedPeriod period, PlayerId player) {
    return period.players().stream()
        .filter(tracked -> tracked.id().equals(player))
        .findFirst()
        .orElseThrow()
        .track();
  }

  private static Point at(Track track, int frame) {
    return new Point(track.x(frame), track.y(frame));
  }

  private static boolean playsAt(Player player, Moment moment) {
    return player.onPitch().stream().anyMatch(stint -> stint.contains(moment));
  }
}
