package dev.touchline.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.cli.Run;
import dev.touchline.drawing.Svg;
import dev.touchline.feed.Match;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeTest {
  @TempDir Path files;
  @TempDir Path workspace;

  private static Match match(int halfSeconds) {
    return Simulator.play(new League(1, 2, halfSeconds, 1).fixtures().get(0)).match();
  }

  /** Checks every page of the report and every link between them, and returns the pages. */
  private List<Path> soundPages() throws Exception {
    try (Stream<Path> listed = Files.list(workspace.resolve("report"))) {
      List<Path> pages = listed.filter(file -> file.toString().endsWith(".html")).sorted().toList();
      for (Path page : pages) {
        String html = Files.readString(page);
        PageChecks.assertSound(html);
        assertThat(Svg.elements(html, "a"))
            .map(link -> link.getAttribute("href"))
            .filteredOn(address -> !address.startsWith("#"))
            .isNotEmpty()
            .allMatch(address -> Files.exists(page.resolveSibling(address)));
      }
      return pages;
    }
  }

  private static List<String> headings(Path page) throws Exception {
    return Svg.texts(Files.readString(page), "h2");
  }

  @Test
  void eventsAloneGiveShapesButNothingThatNeedsTracking() throws Exception {
    StatsBombWriter.write(match(2700), files);

    Run.done(workspace, "analyze", files);

    List<Path> pages = soundPages();
    assertThat(pages).hasSize(4);
    assertThat(headings(pages.get(0)))
        .containsExactly(
            "Table", "Players", "Styles", "Shapes", "Match-ups", "Teamwork", "Matches");
    assertThat(headings(pages.get(1)))
        .startsWith(
            "Chances", "Set pieces", "Player values", "Timeline", "Shapes", "Passing", "Line-ups");
  }

  @Test
  void tooLittleTrackingToLearnFromStillGivesAReport() throws Exception {
    SkillCornerWriter.write(match(400), files);

    Run run = Run.done(workspace, "analyze", files, "--learn");

    assertThat(run.err()).contains("No templates were learnt", "built-in library", "index.html");
    assertThat(headings(soundPages().get(1)))
        .contains("Timeline", "Shapes")
        .doesNotContain("Chances", "Passing");
  }

  @Test
  void onlyOurOwnOutdatedPagesAreDeleted() throws Exception {
    StatsBombWriter.write(match(300), files);
    Run.done(workspace, "analyze", files);
    Path outdated =
        Files.copy(
            workspace.resolve("report/index.html"),
            workspace.resolve("report/match-99-0123abcd.html"));
    Path theirs = Files.writeString(workspace.resolve("report/match-notes-0123abcd.html"), "");

    Run.done(workspace, "analyze", files);

    assertThat(outdated).doesNotExist();
    assertThat(theirs).exists();
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
  void realMatchesGiveSoundPagesThatNameTheirSource() throws Exception {
    Run.done(workspace, "analyze", Run.realData("skillcorner"), Run.realData("tracab"));

    List<Path> pages = soundPages();
    assertThat(pages)
        .filteredOn(page -> page.getFileName().toString().startsWith("match-"))
        .hasSize(8);
    assertThat(Svg.texts(Files.readString(pages.get(0)), "footer"))
        .containsExactly("Data: SkillCorner, TRACAB.");
  }

  @Test
  void anIndexOfTheUsersOwnIsLeftAlone() throws Exception {
    StatsBombWriter.write(match(300), files);
    Run.done(workspace, "import", files);
    Path theirs =
        Files.writeString(
            Files.createDirectories(workspace.resolve("report")).resolve("index.html"), "Mine");

    assertThat(Run.done(workspace, "analyze", files).err()).contains("touchline-index.html");
    assertThat(theirs).hasContent("Mine");
  }
}
