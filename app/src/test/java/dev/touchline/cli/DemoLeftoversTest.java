package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoLeftoversTest {
  @TempDir Path folder;

  @Test
  void realMatchesDisplaceTheDemoAndItsLibrary() throws IOException {
    Path workspace = folder.resolve("workspace");
    List<MatchPlan> fixtures = new League(1, 0.5, MatchPlan.FULL_HALF_SECONDS, 1).fixtures();
    SkillCornerWriter.write(Simulator.play(fixtures.get(0)).match(), folder.resolve("demo"));
    Run.done(workspace, "import", folder.resolve("demo"));
    Run.done(workspace, "formations", "train", "--templates", 2);
    new DemoLeftovers(workspace).mark();

    Match next = Simulator.play(fixtures.get(2)).match();
    for (Path file : SkillCornerWriter.write(next, folder.resolve("own"))) {
      if (file.toString().endsWith("match.json")) {
        Files.writeString(
            file, Files.readString(file).replace(MatchSheet.SIMULATED_COMPETITION, "Cup"));
      }
    }

    assertThat(Run.done(workspace, "import", folder.resolve("own")).err())
        .contains("simulated matches were removed");
    assertThat(Run.rows(workspace, "matches"))
        .extracting(row -> row.get("match_id"))
        .containsExactly(next.sheet().id().id());
    assertThat(Run.rows(workspace, "formations", "templates"))
        .isEqualTo(Run.rows(folder.resolve("none"), "formations", "templates"));
  }
}
