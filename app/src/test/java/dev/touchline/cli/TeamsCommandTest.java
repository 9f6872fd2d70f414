package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.Touchline;
import dev.touchline.analysis.Study;
import dev.touchline.drawing.Svg;
import dev.touchline.finding.Finding;
import dev.touchline.history.Scope;
import dev.touchline.match.TeamId;
import dev.touchline.report.Pages;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Page;
import dev.touchline.report.team.FindingList;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import dev.touchline.table.Table;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Thirteen rounds of the simulated league, from events alone. */
class TeamsCommandTest {
  private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

  @TempDir static Path folder;
  private static Path workspace;

  @BeforeAll
  static void play() throws IOException {
    workspace = folder.resolve("workspace");
    for (MatchPlan plan : new League(13, 0.01, 1200, 1).fixtures()) {
      StatsBombWriter.write(Simulator.play(plan).match(), folder.resolve("files"));
    }
    Run.done(workspace, "import", folder.resolve("files"));
  }

  private static List<String> numbers(String text) {
    return NUMBER.matcher(text).results().map(number -> number.group()).toList();
  }

  private static List<String> cells(List<Map<String, String>> rows, String... columns) {
    return rows.stream()
        .map(row -> Stream.of(columns).map(row::get).collect(Collectors.joining(" ")))
        .toList();
  }

  @Test
  void everyNumberInAFindingIsTheOneInItsPictureAndItsTable() throws Exception {
    Study league = Touchline.open(workspace).study(Scope.ALL.withLast(6));
    int checked = 0;
    for (TeamId team : league.teams()) {
      Page page = new Pages(league).opponent(team);
      List<Map<String, String>> told =
          Run.rows(workspace, "teams", "findings", "--team", team, "--last", 6);
      List<Finding> findings =
          page.parts(FindingList.class).flatMap(part -> part.findings().stream()).toList();
      assertThat(findings)
          .map(Finding::text)
          .containsExactlyInAnyOrderElementsOf(cells(told, "text"));
      for (Finding finding : findings) {
        List<String> said = numbers(finding.text());
        Table table =
            page.listing(Words.slug("profile " + finding.measure().area())).orElseThrow().table();
        int row =
            IntStream.range(0, table.rowCount())
                .filter(one -> table.column("Measure").shown(one).equals(finding.measure().label()))
                .findFirst()
                .orElseThrow();
        String picture = page.svg(Words.slug("finding " + finding.measure().name())).orElseThrow();

        assertThat(table.columns().stream().flatMap(column -> numbers(column.shown(row)).stream()))
            .containsExactlyElementsOf(said);
        assertThat(Svg.texts(picture, "text"))
            .flatMap(TeamsCommandTest::numbers)
            .containsExactlyInAnyOrderElementsOf(said);
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(6);
  }

  @Test
  void theBacktestScoresWhatTheCommandSaidOnThatDayAgainstTheLaterProfile() {
    List<Map<String, String>> all = Run.rows(workspace, "backtest", "findings", "--rows");
    String day = all.get(0).get("before");
    List<Map<String, String>> cases =
        all.stream().filter(row -> row.get("before").equals(day)).toList();
    String end = LocalDate.parse(day).plusWeeks(6).toString();

    assertThat(cells(cases, "team_id", "measure", "direction", "probability"))
        .containsExactlyInAnyOrderElementsOf(
            cells(
                Run.rows(workspace, "teams", "findings", "--before", day, "--last", 6),
                "team_id",
                "measure",
                "direction",
                "probability"));
    assertThat(
            cells(
                Run.rows(workspace, "teams", "profile", "--from", day, "--before", end),
                "team_id",
                "measure",
                "rank"))
        .containsAll(cells(cases, "team_id", "measure", "later_rank"));
  }

  @Test
  void setPiecesAreTheStoredRestartsAndTheirSummaryAddsThemUp() {
    List<Map<String, String>> rows = Run.rows(workspace, "teams", "set-pieces", "--rows");

    assertThat(cells(rows, "match_id", "event_id", "kind"))
        .containsExactlyInAnyOrderElementsOf(
            cells(
                Run.rows(
                    workspace,
                    "sql",
                    "SELECT match_id, event_id, restart FROM actions WHERE restart NOT IN ('none', 'kick_off')"),
                "match_id",
                "event_id",
                "restart"));
    Map<String, String> gap =
        Run.rows(
                workspace,
                "sql",
                "SELECT (SELECT sum(xg) FROM teams_set_pieces) - (SELECT sum(xg) FROM teams_set_pieces_rows) AS gap")
            .get(0);
    assertThat(Double.parseDouble(gap.get("gap"))).isCloseTo(0, within(1e-6));
  }

  @Test
  void aTeamsClipsHaveAPlaylistForEachFindingAndRoutineAtTheStoredKickOffs() throws Exception {
    Path clips = folder.resolve("clips");
    Path joined = folder.resolve("joined.xml");
    String match =
        Run.rows(workspace, "teams", "set-pieces", "--rows", "--team", "eastmere", "--last", 1)
            .get(0)
            .get("match_id");
    Run.done(workspace, "clips", match, "--kick-offs", "5000,9000", "-o", joined);

    Run.done(workspace, "clips", "--team", "eastmere", "-o", clips);
    Run.done(workspace, "clips", "--team", "eastmere", "-o", joined);

    List<Map<String, String>> listed =
        Run.rows(workspace, "teams", "findings", "--team", "eastmere");
    List<String> index = Files.readAllLines(clips.resolve("playlists.csv"));
    List<String> codes = Svg.texts(Files.readString(joined), "code");
    assertThat(listed)
        .isNotEmpty()
        .allMatch(finding -> codes.stream().anyMatch(finding.get("text")::startsWith));
    assertThat(codes).contains("Corners from the left: far post", "Corners against them");
    assertThat(Svg.elements(Files.readString(joined), "instance")).hasSize(index.size() - 1);
    try (Stream<Path> files = Files.list(clips)) {
      Path latest =
          files
              .filter(file -> file.toString().endsWith("-" + match + ".xml"))
              .findFirst()
              .orElseThrow();
      assertThat(Svg.texts(Files.readString(latest), "start"))
          .isNotEmpty()
          .allMatch(start -> Double.parseDouble(start) >= 5000);
    }
  }

  @Test
  void aReportForATeamHasTheAnalystsNotesAndBothSidesRoutes() throws Exception {
    Path file = folder.resolve("report.html");
    Run.done(workspace, "edit", "team", "eastmere", "--note", "Keeper <i>rushes</i> out");

    Run.done(workspace, "report", "opponent", "eastmere", "--for", "northfield", "-o", file);

    assertThat(Svg.texts(Files.readString(file), "main").get(0))
        .contains(
            "Keeper <i>rushes</i> out",
            "How Northfield can hurt Eastmere",
            "How Eastmere can hurt Northfield");
    assertThat(
            Run.of(workspace, "report", "opponent", "eastmere", "--for", "eastmere", "-o", file)
                .status())
        .isEqualTo(1);
  }
}
