package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.vendor.pff.PffWriter;
import dev.touchline.vendor.secondspectrum.SecondSpectrumWriter;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.sportec.SportecWriter;
import dev.touchline.vendor.tracab.TracabWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrackingFormatsTest {
  @Test
  void oneMatchInFiveFormatsGivesTheSameFormations(@TempDir Path folder) {
    TeamPlan home = TeamPlan.of(1, "Northfield", Tactics.of(PlantedShape.FOUR_THREE_THREE));
    TeamPlan away = TeamPlan.of(2, "Eastmere", Tactics.of(PlantedShape.THREE_FIVE_TWO));
    Match match =
        Simulator.play(MatchPlan.of(home, away, 5).withFrameRate(5).withHalfSeconds(400)).match();
    Path files = folder.resolve("files");
    SkillCornerWriter.write(match, files);
    TracabWriter.write(match, files);
    SecondSpectrumWriter.write(match, files);
    SportecWriter.write(match, files);
    PffWriter.write(match, files);
    Path workspace = folder.resolve("workspace");
    Run.done(workspace, "import", files);

    assertThat(Run.rows(workspace, "matches")).hasSize(1);
    Map<String, List<String>> windows = new HashMap<>();
    for (Map<String, String> feed : Run.rows(workspace, "join", "--feeds")) {
      Run.done(workspace, "join", "--use", feed.get("feed_vendor"));
      for (Map<String, String> row : Run.rows(workspace, "formations", "timeline")) {
        windows.computeIfAbsent(row.get("vendor"), vendor -> new ArrayList<>()).add(window(row));
      }
    }

    assertThat(windows).hasSize(5);
    assertThat(windows.get("tracab"))
        .anyMatch(window -> window.endsWith("4-3-3"))
        .anyMatch(window -> window.endsWith("3-5-2"));
    assertThat(windows.values()).containsOnly(windows.get("tracab"));
  }

  private static String window(Map<String, String> row) {
    return String.join(
        " ", row.get("team_id"), row.get("phase"), row.get("period"), row.get("formation"));
  }
}
