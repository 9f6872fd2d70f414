package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.touchline.ingest.Importer;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormationsCommandTest {
  private static final String OBSERVATION_HEADER =
      "observation_id,match_id,team_id,phase,player_id,x,y,var_x,cov_xy,var_y\n";

  @TempDir static Path league;
  @TempDir Path scratch;

  @BeforeAll
  static void playOneRound() {
    Importer.store(
        league,
        new League(1, 0.5, MatchPlan.FULL_HALF_SECONDS, 1)
            .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "spells, formation, 4-3-3",
    "timeline, formation, 4-3-3",
    "transitions, in_formation, 4-3-3",
    "phases, game_phase, low_block",
    "roles, role, DM",
    "metres, formation, 4-3-3",
    "style, formation, 4-3-3",
    "habits, summary, Defended in a 4-3-3 in 1 of 1 match"
  })
  void tablesShowNorthfieldsPlantedShape(String command, String column, String expected) {
    assertThat(Run.rows(league, "formations", command, "--team", "northfield"))
        .extracting(row -> row.get(column))
        .contains(expected);
  }

  @Test
  void theRedCardIsAChange() {
    assertThat(Run.rows(league, "formations", "changes", "--match", 2))
        .extracting(row -> row.get("period"), row -> row.get("to"), row -> row.get("trigger"))
        .contains(tuple("2", "4-4-1", "card"));
  }

  @Test
  void observationsAndALibraryTravelBetweenWorkspaces() throws IOException {
    Path club = scratch.resolve("club");
    Path shared = save(league, "observations");
    List<Map<String, String>> before = Run.rows(league, "formations", "timeline");

    Run.done(club, "formations", "train", "--templates", 6, "--observations", shared);
    Run.done(league, "formations", "use", save(club, "templates"));
    List<Map<String, String>> fromFile = Run.rows(league, "formations", "timeline");
    Run.done(league, "formations", "train", "--templates", 6);
    List<Map<String, String>> trainedHere = Run.rows(league, "formations", "timeline");
    Run.done(league, "formations", "use", "--built-in");

    assertThat(templates(fromFile))
        .isEqualTo(templates(trainedHere))
        .isNotEqualTo(templates(before));
    assertThat(Run.rows(league, "formations", "timeline")).isEqualTo(before);
  }

  @Test
  void tooFewObservationsAreRefused() {
    Run run = Run.of(league, "formations", "train", "--templates", 50);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Too few observations: 50 templates need at least 500");
  }

  @Test
  void namesElevenPlayersWithoutAWorkspace() throws IOException {
    StringBuilder table = new StringBuilder("Player;Shape;X;Y\nkeeper;Saturday;5;34\n");
    String[] places = "30;12 27;27 27;41 30;56 42;13 40;28 40;40 42;55 55;28 55;40".split(" ", -1);
    for (int shirt = 0; shirt < places.length; shirt++) {
      table.append(shirt).append(";Saturday;").append(places[shirt]).append('\n');
    }
    Path file = Files.writeString(scratch.resolve("vests.csv"), table);

    assertThat(Run.rows(scratch.resolve("none"), "formations", "name", file))
        .extracting(
            row -> row.get("shape"), row -> row.get("formation"), row -> row.get("goalkeeper"))
        .containsExactly(tuple("Saturday", "4-4-2", "keeper"));
    assertThat(Run.rows(scratch.resolve("none"), "formations", "name", file, "--phase", "both"))
        .isEqualTo(Run.rows(scratch.resolve("none"), "formations", "name", file));

    Files.writeString(file, table.toString().replace("3;Saturday", "3;Saturdy"));
    assertThat(Run.of(scratch.resolve("none"), "formations", "name", file).err())
        .contains("shape 'Saturdy' has one player");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,1,1,both,7,0,0,1,0,1 | line 3: phase 'both' is neither in nor out",
        "a,1,1,in,6,0,0,1,0,1 | line 3: player_id '6' is in observation a twice",
        "a,1,1,in,7,1500,0,1,0,1 | line 3: x '1500' is off any pitch",
        "a,1,1,in,7,0,0,-1,0,1 | line 3: var_x '-1' is not a variance",
        "a,1,1,in,7,0,0,1,2,1 | line 3: cov_xy '2' is larger than"
      })
  void aFaultyObservationIsRefusedWithItsPlace(String row, String message) throws IOException {
    Path file =
        Files.writeString(
            scratch.resolve("faulty.csv"), OBSERVATION_HEADER + "a,1,1,in,6,0,0,1,0,1\n" + row);

    Run run = Run.of(scratch.resolve("club"), "formations", "train", "--observations", file);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("faulty.csv", message);
  }

  private Path save(Path workspace, String table) throws IOException {
    String csv = Run.done(workspace, "formations", table, "--format", "csv").out();
    return Files.writeString(scratch.resolve(table + ".csv"), csv);
  }

  private static List<String> templates(List<Map<String, String>> timeline) {
    return timeline.stream().map(row -> row.get("template") + " " + row.get("formation")).toList();
  }
}
