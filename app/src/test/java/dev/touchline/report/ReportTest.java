package dev.touchline.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.cli.Run;
import dev.touchline.drawing.Svg;
import dev.touchline.feed.Match;
import dev.touchline.finding.Finding;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.TeamId;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Html;
import dev.touchline.report.page.Page;
import dev.touchline.report.team.FindingList;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One team, with a name that looks like markup and planted tactics, plays four plain ones. */
class ReportTest {
  private static final String PLANTED = "<b>Łódź & Co</b>";
  private static final TeamId PLANTED_ID = new TeamId(MatchPlan.VENDOR, "1");
  private static final TeamId PLAIN_ID = new TeamId(MatchPlan.VENDOR, "2");

  @TempDir static Path folder;
  private static Path workspace;
  private static Pages pages;
  private static MatchSheet first;

  @BeforeAll
  static void play() {
    workspace = folder.resolve("workspace");
    Importer.store(workspace, IntStream.rangeClosed(1, 4).mapToObj(ReportTest::match).toList());
    Study study = new Studies(Workspace.open(workspace, Progress.SILENT)).of(Scope.ALL);
    pages = new Pages(study);
    first = study.matches().get(0);
  }

  private static Match match(int number) {
    Tactics start = Tactics.of(PlantedShape.FOUR_THREE_THREE).withHighPress();
    TeamPlan planted =
        TeamPlan.of(1, PLANTED, start)
            .changing(
                new Moment(2, 1200),
                TeamPlan.When.ALWAYS,
                Tactics.of(PlantedShape.FIVE_FOUR_ONE).withHighPress());
    TeamPlan plain =
        TeamPlan.of(number + 1, "Eastmere " + number, Tactics.of(PlantedShape.FOUR_FOUR_TWO));
    Instant kickOff = Instant.EPOCH.plus(Duration.ofDays(7L * number));
    return Simulator.play(new MatchPlan(number, kickOff, planted, plain, 2, 2700, number)).match();
  }

  private static List<Finding> findings(Page page) {
    return page.parts(FindingList.class).flatMap(part -> part.findings().stream()).toList();
  }

  @Test
  void theFindingsAreWhatWasPlanted() {
    assertThat(findings(pages.opponent(PLANTED_ID)))
        .map(finding -> finding.verdict().claim())
        .contains("They press high.");
  }

  @Test
  void whatWasNotPlantedOrWasSeenOnceIsLeftUnsaid() {
    assertThat(findings(pages.opponent(PLAIN_ID)))
        .map(finding -> finding.measure().name())
        .doesNotContain("man_marking", "changes_ahead", "changes_behind");
  }

  @Test
  void aChangeIsShownWithItsBeforeAndAfter() {
    Page page = pages.match(first);

    assertThat(page.parts(Figure.class).filter(figure -> figure.name().startsWith("change-")))
        .map(Figure::title)
        .containsExactly(
            "Before: 4-3-3",
            "Before: chances allowed",
            "Before: chances made",
            "After: 5-4-1",
            "After: chances allowed",
            "After: chances made");
  }

  @Test
  void everyWindowIsOnTheTimelineWithItsIdAndTime() throws Exception {
    String html = Html.selfContained(pages.match(first));

    List<String> marks =
        Svg.elements(html, "*").stream()
            .filter(mark -> mark.hasAttribute("data-observation"))
            .map(
                mark ->
                    mark.getAttribute("data-observation") + " " + mark.getAttribute("data-period"))
            .toList();
    List<Map<String, String>> windows = Run.rows(workspace, "formations", "timeline", "--match", 1);
    assertThat(marks)
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(
            windows.stream()
                .map(row -> row.get("observation_id") + " " + row.get("period"))
                .toList());
  }

  @Test
  void everyKindOfPageIsSoundAndKeepsTheNameAsText() throws Exception {
    for (Page page :
        List.of(
            pages.league(),
            pages.team(PLANTED_ID),
            pages.opponent(PLANTED_ID),
            pages.match(first))) {
      String html = Html.selfContained(page);
      PageChecks.assertSound(html);
      assertThat(Svg.texts(html, "main").get(0)).contains(PLANTED, "Simulated data");
      assertThat(Svg.texts(html, "b")).noneMatch(bold -> bold.contains("Łódź"));
    }
  }

  @Test
  void thePdfHasItsFindingsOnPageOne() throws Exception {
    Path file = folder.resolve("new folder/opponent.pdf");

    Run.done(workspace, "report", "opponent", "lodz", "--last", 4, "-o", file);

    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      PDFTextStripper firstPage = new PDFTextStripper();
      firstPage.setEndPage(1);
      assertThat(firstPage.getText(pdf)).contains(PLANTED, "Last 4 matches", "They press high.");
    }
  }

  @Test
  void theHtmlReportNeedsNoOtherFile() throws Exception {
    Path file = folder.resolve("match.html");

    Run.done(workspace, "report", "match", 1, "-o", file);

    assertThat(Svg.elements(Files.readString(file), "*"))
        .flatMap(tag -> List.of(tag.getAttribute("href"), tag.getAttribute("src")))
        .allMatch(
            address -> address.isEmpty() || address.startsWith("#") || address.startsWith("data:"));
  }

  @Test
  void wrongUsageWritesNothing() {
    Path file = folder.resolve("report.docx");

    assertThat(Run.of(workspace, "report", "match", 1, "-o", file).status()).isEqualTo(2);
    assertThat(
            Run.of(workspace, "report", "opponent", 1, "--last", 0, "-o", file + ".pdf").status())
        .isEqualTo(2);
    assertThat(folder).isDirectoryNotContaining("glob:**report.docx*");
  }
}
