package dev.touchline.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.FreezeFrame.Figure;
import dev.touchline.event.Qualifiers;
import dev.touchline.event.Qualifiers.BodyPart;
import dev.touchline.feed.Match;
import dev.touchline.match.Pitch;
import dev.touchline.numeric.Family;
import dev.touchline.possession.Script;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.teamwork.SimulatedSeason;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Shots whose true chance is planted: it falls with distance, and close ones are often headers. */
class ShotModelTest {
  private static final List<ShotSituation> SHOTS = planted(12_000);
  private static final ShotModel MODEL = ShotFit.of(SHOTS);

  private static double truth(Action shot) {
    double header = shot.qualifiers().bodyPart() == BodyPart.HEAD ? -1.2 : 0;
    return Family.LOGISTIC.mean(0.8 - 0.17 * Math.hypot(52.5 - shot.x(), shot.y()) + header);
  }

  private static List<ShotSituation> planted(int count) {
    Random random = new Random(3);
    List<ShotSituation> shots = new ArrayList<>();
    while (shots.size() < count) {
      float x = random.nextFloat(26, 50);
      Qualifiers.Builder seen = new Qualifiers.Builder();
      seen.bodyPart = x > 41 && random.nextBoolean() ? BodyPart.HEAD : BodyPart.FOOT;
      Action shot = shot(x, random.nextFloat(-12, 12)).withQualifiers(seen.build());
      shots.add(
          alone(random.nextDouble() < truth(shot) ? shot.withResult(Action.Result.GOAL) : shot));
    }
    return shots;
  }

  private static Action shot(float x, float y) {
    return Script.of("0 9 shot saved none " + x + " " + y).get(0);
  }

  private static ShotSituation alone(Action shot) {
    return ShotSituation.among(List.of(shot), Pitch.STANDARD).get(0);
  }

  @Test
  void thePlantedChancesAreRecovered() {
    assertThat(
            SHOTS.stream()
                .mapToDouble(at -> Math.abs(MODEL.expectedGoals(at) - truth(at.shot())))
                .average()
                .orElseThrow())
        .isLessThan(0.01);
  }

  @Test
  void aFeedWithoutBodyPartsGetsTheRightTotalWhereHeadersAreCommon() {
    List<ShotSituation> close = SHOTS.stream().filter(at -> at.shot().x() > 43).toList();
    double blind =
        close.stream()
            .mapToDouble(at -> MODEL.expectedGoals(at.without(ShotDetail.BODY_PART)))
            .sum();

    assertThat(blind / close.stream().mapToDouble(at -> truth(at.shot())).sum())
        .isCloseTo(1, within(0.05));
  }

  @Test
  void nothingThatIsKnownOnlyAfterwardsMovesAChance() {
    List<Action> actions = SimulatedSeason.MATCHES.get(0).actions();
    List<Action> blind = actions.stream().map(ShotModelTest::withoutHindsight).toList();
    ShotModel model = SimulatedValues.MODELS.shots();

    assertThat(Shot.byAction(blind, model.shots(blind, Pitch.STANDARD)))
        .isEqualTo(Shot.byAction(actions, model.shots(actions, Pitch.STANDARD)));
  }

  private static Action withoutHindsight(Action action) {
    if (action.type() != Action.Type.SHOT) {
      return action;
    }
    Qualifiers.Builder seen = action.qualifiers().toBuilder();
    seen.goalMouthY = Float.NaN;
    seen.goalMouthZ = Float.NaN;
    return action.withResult(Action.Result.OFF_TARGET).withQualifiers(seen.build());
  }

  @Test
  void aFewFreezeFramesTeachWhatCoverIsUsualAndNoMore() {
    Figure keeper = new Figure(51, 0, false, true);
    ShotSituation usual = framed(keeper, new Figure(44, 1, false, false));
    ShotModel model = ShotFit.of(Stream.concat(SHOTS.stream(), Stream.of(usual)).toList());

    assertThat(model.expectedGoals(usual))
        .isCloseTo(model.expectedGoals(alone(shot(40, 0))), within(1e-9));
    assertThat(model.expectedGoals(framed(keeper, new Figure(44, 1, true, false))))
        .isEqualTo(model.expectedGoals(framed(keeper, new Figure(36, 0, false, false))))
        .isGreaterThan(model.expectedGoals(usual))
        .isLessThan(model.expectedGoals(framed(new Figure(38, 9, false, true))));
  }

  private static ShotSituation framed(Figure... players) {
    Qualifiers.Builder seen = new Qualifiers.Builder();
    seen.freezeFrame = new FreezeFrame(List.of(players));
    return alone(shot(40, 0).withQualifiers(seen.build()));
  }

  @Test
  void trackingShowsTheKeeperInFrontOfTheGoalThatIsShotAt() {
    Match match = Simulator.play(new League(1, 5, 900, 2).fixtures().get(0)).match();
    List<Action> bare =
        match.actions().stream()
            .filter(action -> action.type() == Action.Type.SHOT)
            .map(shot -> shot.withQualifiers(Qualifiers.NONE))
            .toList();

    assertThat(TrackedShots.withFrames(bare, match.tracking()))
        .hasSizeGreaterThan(2)
        .allSatisfy(
            shot ->
                assertThat(shot.qualifiers().freezeFrame().players())
                    .filteredOn(player -> player.keeper() && !player.teammate())
                    .singleElement()
                    .matches(player -> player.x() > 40));
  }
}
