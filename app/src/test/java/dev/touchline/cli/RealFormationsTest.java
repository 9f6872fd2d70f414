package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.FormationBacktest;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.formation.accuracy.Accuracy;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Spell;
import dev.touchline.formation.window.Observation;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** On seven A-League matches, with SkillCorner's listed positions as the truth. */
@EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
class RealFormationsTest {
  private static final Moment FIRST_HALF = new Moment(1, 1200);
  private static final int HIDDEN = 8;

  @TempDir static Path folder;
  private static Workspace workspace;
  private static Study study;
  private static FormationAnalysis analysis;

  @BeforeAll
  static void importMatches() {
    Run.done(folder, "import", Run.realData("skillcorner"));
    workspace = Workspace.open(folder, (job, done, total) -> {});
    study = new Studies(workspace).of(Scope.ALL);
    analysis = study.formations();
  }

  @Test
  void aMatchHasAboutFortyWindowsWithLeftBacksOnTheLeft() {
    List<Double> leftBacks = new ArrayList<>();
    for (MatchSheet match : workspace.matches()) {
      List<Observation> windows = analysis.observations(List.of(match));
      assertThat(windows).hasSizeBetween(32, 56);
      for (Observation window : windows) {
        match.team(window.side()).starters().stream()
            .filter(player -> player.position() == Position.LEFT_BACK)
            .filter(player -> window.interval().period() == 1)
            .mapToInt(player -> window.players().indexOf(player.id()))
            .filter(slot -> slot >= 0)
            .forEach(slot -> leftBacks.add(window.shape().spot(slot).y()));
      }
    }
    assertThat(leftBacks).hasSizeGreaterThan(100).allMatch(y -> y > 0);
  }

  @Test
  void firstHalfBackLinesAreThoseListed() {
    int agreeing = 0;
    for (MatchSheet match : workspace.matches()) {
      for (Side side : Side.values()) {
        long centreBacks =
            match.team(side).starters().stream()
                .filter(player -> player.position() == Position.CENTRE_BACK)
                .count();
        agreeing += backFour(analysis.summary(match), side) == (centreBacks == 2) ? 1 : 0;
      }
    }
    assertThat(agreeing).isGreaterThanOrEqualTo(13);
  }

  @Test
  void backLinesSurviveHidingThePlayersFarthestFromTheBall() {
    for (MatchSheet match : workspace.matches()) {
      List<TrackedPeriod> filmed =
          workspace.tracking(match).periods().stream().map(RealFormationsTest::filmed).toList();
      MatchFormations broadcast = MatchFormations.of(match, new Tracking(filmed));

      for (Side side : Side.values()) {
        assertThat(backFour(broadcast, side)).isEqualTo(backFour(analysis.summary(match), side));
        assertThat(defending(broadcast, side).pooled().coverage()).isBetween(0.6, 0.85);
      }
    }
  }

  private static boolean backFour(MatchFormations formations, Side side) {
    assertThat(defending(formations, side).pooled().naming().known()).isTrue();
    return defending(formations, side).formation().startsWith("4");
  }

  private static Spell defending(MatchFormations formations, Side side) {
    return formations.spellAt(side, Phase.OUT, FIRST_HALF).orElseThrow();
  }

  private static TrackedPeriod filmed(TrackedPeriod period) {
    int frames = period.clock().frames();
    Map<TrackedPlayer, Track.Builder> tracks = new LinkedHashMap<>();
    period.players().forEach(player -> tracks.put(player, new Track.Builder()));
    for (int index = 0; index < frames; index++) {
      int frame = index;
      period.players().stream()
          .filter(player -> player.track().seenAt(frame))
          .sorted(
              Comparator.comparingDouble(player -> -apart(player.track(), period.ball(), frame)))
          .skip(HIDDEN)
          .forEach(
              each -> tracks.get(each).set(frame, each.track().x(frame), each.track().y(frame)));
    }
    List<TrackedPlayer> players = new ArrayList<>();
    tracks.forEach(
        (player, track) ->
            players.add(new TrackedPlayer(player.id(), player.side(), track.build(frames))));
    return new TrackedPeriod(
        period.number(),
        period.clock(),
        period.ball(),
        players,
        period.homeAttacks(),
        period.keepers(),
        period.possessions(),
        period.setPieces());
  }

  private static double apart(Track one, Track other, int frame) {
    return Math.hypot(one.x(frame) - other.x(frame), one.y(frame) - other.y(frame));
  }

  @Test
  void findsPlantedChangesAndFewOthers() {
    List<Accuracy> scores = new FormationBacktest(study).planted();

    assertThat(scores.get(0).share()).isGreaterThanOrEqualTo(0.92);
    assertThat(scores.get(1).share()).isLessThanOrEqualTo(0.02);
  }
}
