package dev.touchline.cli;

import static dev.touchline.web.SmallLeague.AWKWARD;
import static dev.touchline.web.SmallLeague.HALF_SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.drawing.Svg;
import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Side;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import dev.touchline.tracking.Possession;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import dev.touchline.web.SmallLeague;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class ClipsCommandTest {
  private static final Match MATCH = SmallLeague.match(1);

  @TempDir static Path folder;
  private static Path workspace;
  private static Path file;

  private record Instance(int id, double start, double end, String code) {
    boolean shows(double seconds) {
      return start <= seconds && seconds <= end;
    }
  }

  @BeforeAll
  static void store() {
    workspace = folder.resolve("workspace");
    file = folder.resolve("clips.xml");
    Importer.store(workspace, List.of(MATCH));
  }

  @Test
  void eachPossessionIsOneClipForEitherTeamAtItsPlaceInTheVideo() throws Exception {
    List<Instance> clips =
        clips(workspace, "1", "--kick-offs", "1:00,0:33:20", "--lead-in", "0", "--lead-out", "0");
    List<Interval> played =
        MATCH.tracking().possessions().stream()
            .filter(one -> one.side() == Side.HOME)
            .map(Possession::interval)
            .toList();
    for (String row : List.of(AWKWARD + " in possession", "Eastmere out of possession")) {
      assertThat(on(row, clips))
          .zipSatisfy(
              played,
              (clip, play) -> {
                double kickOff = play.period() == 1 ? 60 : 2000;
                assertThat(clip.start).isCloseTo(kickOff + play.start(), within(0.01));
                assertThat(clip.end).isCloseTo(kickOff + play.end(), within(0.03));
              });
    }
    assertThat(clips).map(Instance::id).doesNotHaveDuplicates();
    assertThat(clips).allMatch(clip -> clip.start >= 0 && clip.end > clip.start);
    assertThat(Files.readString(file)).matches("\\p{ASCII}*");
  }

  @Test
  void thePlantedChangeShowsInTheCodesAndAsAFinding() throws Exception {
    List<Instance> clips = clips(workspace, "1", "--kick-offs", "none");
    double change = MATCH.sheet().periods().get(0).duration() + SmallLeague.CHANGE.seconds();
    double doubt = 90;
    assertThat(on(AWKWARD + " out of possession 4-4-2", clips))
        .isNotEmpty()
        .allMatch(clip -> clip.start < change + doubt);
    assertThat(on(AWKWARD + " out of possession 5-3-2", clips))
        .isNotEmpty()
        .allMatch(clip -> clip.end > change - doubt);
    assertThat(on(AWKWARD + " change of shape", clips))
        .hasSize(6)
        .allMatch(clip -> clip.code.endsWith("4-4-2 to 5-3-2"));
    assertThat(on("Eastmere change of shape", clips)).isEmpty();
    assertThat(on("Eastmere out of shape", clips)).hasSize(5);
  }

  @Test
  void everyShotIsInAClipOfItsOwn() throws Exception {
    List<Action> shots =
        MATCH.actions().stream()
            .filter(action -> action.type() == Action.Type.SHOT && action.side() == Side.AWAY)
            .toList();
    assertThat(on("Eastmere shot", clips(workspace, "1", "--kick-offs", "0,2000")))
        .isNotEmpty()
        .zipSatisfy(
            shots,
            (clip, shot) ->
                assertThat(clip.shows(2000 * (shot.period() - 1) + shot.seconds())).isTrue());
  }

  @Test
  void kickOffsAreStoredUntilForgottenAndWithoutThemTheVideoIsTakenToBeCut() throws Exception {
    List<Instance> placed = clips(workspace, "1", "--kick-offs", "30,2000");

    assertThat(clips(workspace, "1")).isEqualTo(placed);
    assertThat(Run.done(workspace, "clips", "1", "-o", file).err()).doesNotContain("cut");
    assertThat(clips(workspace, "1", "--kick-offs", "none")).isNotEqualTo(placed);
    assertThat(Run.done(workspace, "clips", "1", "-o", file).err()).contains("cut to the periods");
  }

  @Test
  void aVideoThatBeganLateLosesOnlyThePlayThatItMissed() throws Exception {
    List<Instance> clips = clips(workspace, "1", "--kick-offs=-2:00,1000");
    long shown =
        MATCH.tracking().possessions().stream()
            .map(Possession::interval)
            .filter(play -> play.period() == 2 || play.end() > 120)
            .count();
    assertThat(clips).filteredOn(clip -> clip.code.contains(" in possession")).hasSize((int) shown);
    assertThat(clips).allMatch(clip -> clip.start >= 0);
  }

  @Test
  void aTableOfOffsetsAgreesWithTheOption() throws Exception {
    Path table =
        Files.writeString(
            folder.resolve("offsets.csv"),
            "Match;Half;Kick-off\n7;1;0:05\n1;2;0:33:20\n1;1;60,5\n");
    assertThat(clips(workspace, "1", "--offsets", table))
        .isEqualTo(clips(workspace, "1", "--kick-offs", "60.5,2000"));
  }

  @Test
  void aVideoOfOneHalfHasOnlyThatHalf() throws Exception {
    Path table =
        Files.writeString(folder.resolve("half.csv"), "match_id,period,kick_off\n1,2,10\n");
    assertThat(Run.done(workspace, "clips", "1", "-o", file, "--offsets", table).err())
        .contains("Period 1 has no kick-off");
    assertThat(clips(workspace, "1", "--offsets", table))
        .allMatch(clip -> clip.start >= 10 && clip.end < HALF_SECONDS + 60);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,1,0:10/1,2,48:30:00 | line 3 | more than six hours",
        "1,1,0:10/1,2,0:75 | line 3 | not a time",
        "1,1,0:10/1,1,0:20 | line 3 | already has another kick-off",
        "1,5,0:10 | line 2 | not a period",
        "1,1,0:10/1,2,0:20 | wrong.csv | Period 2 cannot kick off",
        "2,1,0:10 | wrong.csv | no kick-off for match 1"
      })
  void wrongOffsetsAreRefusedWithPlaceAndCause(String rows, String place, String cause)
      throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("wrong.csv"), "match_id,period,kick_off\n" + rows.replace('/', '\n'));
    Run run =
        Run.of(workspace, "clips", "1", "-o", folder.resolve("refused.xml"), "--offsets", table);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(place, cause);
    assertThat(folder.resolve("refused.xml")).doesNotExist();
  }

  @Test
  void eventsAloneGivePossessionsShotsAndEveryGoal() throws Exception {
    Match match =
        Simulator.play(new League(1, 0.01, MatchPlan.FULL_HALF_SECONDS, 1).fixtures().get(0))
            .match();
    Path events = folder.resolve("events");
    StatsBombWriter.write(match, events.resolve("files"));
    Run.done(events.resolve("workspace"), "import", events.resolve("files"));
    List<Instance> clips = clips(events.resolve("workspace"), "1", "--kick-offs", "0,4000");

    List<Incident> goals =
        match.sheet().incidents().stream().filter(one -> one.isGoalFor(Side.HOME)).toList();
    assertThat(on("Northfield goal", clips))
        .isNotEmpty()
        .zipSatisfy(
            goals,
            (clip, goal) ->
                assertThat(clip.shows(4000 * (goal.at().period() - 1) + goal.at().seconds()))
                    .isTrue());
    assertThat(
            clips.stream()
                .map(Instance::code)
                .filter(code -> code.startsWith("Northfield"))
                .distinct())
        .contains(
            "Northfield goal",
            "Northfield shot",
            "Northfield in possession 4-3-3",
            "Northfield out of possession 4-3-3");
  }

  @Test
  void trackingAloneGivesShapesButNoShots() throws Exception {
    Path tracking = folder.resolve("tracking");
    SkillCornerWriter.write(MATCH, tracking.resolve("files"));
    Run.done(tracking.resolve("workspace"), "import", tracking.resolve("files"));
    assertThat(clips(tracking.resolve("workspace"), "1"))
        .map(Instance::code)
        .contains("Eastmere out of possession 4-3-3", AWKWARD + " out of shape")
        .noneMatch(code -> code.endsWith("shot"));
  }

  private static List<Instance> on(String row, List<Instance> clips) {
    return clips.stream().filter(clip -> clip.code.startsWith(row)).toList();
  }

  private static List<Instance> clips(Path from, Object... arguments) throws Exception {
    Run.done(from, Stream.concat(Stream.of("clips", "-o", file), Stream.of(arguments)).toArray());
    return Svg.elements(Files.readString(file), "instance").stream()
        .map(
            clip ->
                new Instance(
                    Integer.parseInt(child(clip, "ID")),
                    Double.parseDouble(child(clip, "start")),
                    Double.parseDouble(child(clip, "end")),
                    child(clip, "code")))
        .toList();
  }

  private static String child(Element parent, String name) {
    return parent.getElementsByTagName(name).item(0).getTextContent();
  }
}
