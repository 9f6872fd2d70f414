package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class SpaceCommandTest {
  @TempDir Path workspace;

  @Test
  void controlGivesAGridAndRefusesAMomentWithoutFrames() {
    storeShortMatch(0.3);

    Run run = Run.done(workspace, "space", "control", "--match", 1, "--period", 2, "--time", 9);
    Run late = Run.of(workspace, "space", "control", "--match", 1, "--period", 2, "--time", 900);

    assertThat(run.out().lines()).hasSize(1 + 50 * 32);
    assertThat(run.err()).contains("too sparse to give velocities");
    assertThat(late.status()).isOne();
    assertThat(late.err()).contains("no frame at 900.00 s of period 2");
  }

  @Test
  void aMatchTooShortToJudgeGivesNoFindings() {
    storeShortMatch(5);

    assertThat(Run.rows(workspace, "space", "weak-zones")).isEmpty();
    assertThat(Run.rows(workspace, "space", "marking")).isEmpty();
    assertThat(Run.rows(workspace, "space", "pressing"))
        .extracting(row -> row.get("high_press"))
        .containsExactly("false", "false");
    assertThat(Run.rows(workspace, "space", "disruption", "--by", "risk"))
        .allMatch(row -> row.get("odds_per_metre").isEmpty());
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
  void aClipWithoutEventsHasDisruptionButNoChances() {
    Run.done(workspace, "import", Run.realData("tracab"));

    List<Map<String, String>> moments = Run.rows(workspace, "space", "disruption");
    Run chances = Run.of(workspace, "formations", "chances");

    assertThat(moments).hasSize(10).allMatch(row -> row.get("shots").isEmpty());
    assertThat(Run.rows(workspace, "space", "pressing"))
        .extracting(row -> tuple(row.get("team"), row.get("velocities")))
        .containsExactly(tuple("Away", "true"), tuple("Home", "true"));
    assertThat(chances.status()).isOne();
    assertThat(chances.err()).contains("needs events");
  }

  /** The contested cells' values are LaurieOnTracking's, with its own velocities. */
  @Test
  @EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
  void controlOfARealFrameAgreesWithTheReference() {
    Run.done(workspace, "import", Run.realData("tracab"));

    List<Map<String, String>> cells =
        Run.rows(workspace, "space", "control", "--match", 6, "--period", 1, "--time", 120.88);

    Map.of(87, 0.718, 336, 0.264, 397, 0.485, 626, 0.639, 947, 0.183, 1189, 0.501, 1494, 0.291)
        .forEach(
            (cell, home) ->
                assertThat(Double.parseDouble(cells.get(cell).get("home")))
                    .isCloseTo(home, within(0.01)));
  }

  private void storeShortMatch(double frameRate) {
    Match match = Simulator.play(new League(1, frameRate, 30, 1).fixtures().get(0)).match();
    Importer.store(workspace, List.of(match));
  }
}
