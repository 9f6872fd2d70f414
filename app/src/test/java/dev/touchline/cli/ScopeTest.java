package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.Touchline;
import dev.touchline.analysis.Study;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.results.Result;
import dev.touchline.results.Results;
import dev.touchline.simulation.League;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.table.Table;
import dev.touchline.table.TableFormat;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No result mixes leagues or sees the future, and each is the same on every interface. */
class ScopeTest {
  private static final LocalDate CUT = LocalDate.parse("2025-09-20");
  private static final String OURS = "Valley League";

  @TempDir static Path folder;
  private static Path both;
  private static Touchline mixed;
  private static Touchline alone;
  private static Touchline cutShort;

  @BeforeAll
  static void playTwoLeagues() {
    List<Match> ours = season(OURS, "2025/2026", 0, 7, 0);
    both =
        stored(
            "both",
            Stream.concat(ours.stream(), season("Hill League", "2025/2026", 10, 4, 0).stream()));
    mixed = Touchline.open(both);
    alone = Touchline.open(stored("alone", ours.stream()));
    cutShort =
        Touchline.open(
            stored(
                "cut",
                ours.stream().filter(match -> Scope.ALL.withBefore(CUT).knows(match.sheet()))));
  }

  static Stream<String> views() {
    return Results.byView().keySet().stream();
  }

  @ParameterizedTest
  @MethodSource("views")
  void anotherLeagueLeavesItUnchanged(String view) {
    assertThat(answer(mixed, view, Scope.ALL.withCompetition("valley")))
        .isEqualTo(answer(alone, view, Scope.ALL));
    if (Results.named(view).reach() != Result.Reach.EVERY_COMPETITION) {
      assertThat(answer(mixed, view, Scope.ALL)).containsAll(answer(alone, view, Scope.ALL));
    }
  }

  @ParameterizedTest
  @MethodSource("views")
  void beforeADayEqualsAWorkspaceThatEndsThere(String view) {
    assertThat(answer(alone, view, Scope.ALL.withBefore(CUT)))
        .isEqualTo(answer(cutShort, view, Scope.ALL));
  }

  @Test
  void everyResultHasItsDeclaredTypesAndItsRowsInTheExport() throws IOException, SQLException {
    Path export = folder.resolve("export");
    alone.export(export, Scope.ALL);
    try (var database = DriverManager.getConnection("jdbc:duckdb:");
        var statement = database.createStatement()) {
      for (String view : views().toList()) {
        try (ResultSet rows =
            statement.executeQuery("FROM '" + export.resolve(view + ".parquet") + "'")) {
          List<Table.Column> columns = Results.named(view).heading().columns();
          for (int index = 0; index < columns.size(); index++) {
            assertThat(rows.getMetaData().getColumnLabel(index + 1))
                .isEqualTo(columns.get(index).name());
            assertThat(rows.getMetaData().getColumnTypeName(index + 1))
                .isEqualTo(
                    columns
                        .get(index)
                        .type()
                        .name()
                        .replace("TEXT", "VARCHAR")
                        .replace("INTEGER", "BIGINT"));
          }
          int count = 0;
          while (rows.next()) {
            count++;
          }
          assertThat(count).as(view).isEqualTo(answer(alone, view, Scope.ALL).size() - 1);
        }
      }
    }
  }

  @Test
  void anExportSaysWhyATableHasNoRows() {
    assertThat(Run.done(both, "export", folder.resolve("remarks"), "--competition", "valley").err())
        .contains("space disruption --by frame has no rows: --by frame needs --match.");
  }

  @Test
  void aViewHoldsWhatItsCommandPrintsAndJoinsWithoutCasts() {
    assertThat(Run.rows(both, "sql", "FROM teamwork_pairs"))
        .isEqualTo(Run.rows(both, "teamwork", "pairs"));
    assertThat(
            Run.rows(
                    both,
                    "sql",
                    "SELECT count(*) AS n FROM teamwork_pairs p JOIN teamwork_players q ON q.player_id = p.player_a")
                .get(0))
        .containsEntry("n", "" + Run.rows(both, "teamwork", "pairs").size());
  }

  @Test
  void aScopeCutsTheStoredTablesToo() {
    assertThat(
            Run.rows(
                both,
                "sql",
                "SELECT DISTINCT match_id FROM actions",
                "--before",
                CUT,
                "--competition",
                "valley"))
        .hasSize(15);
  }

  @Test
  void correctionsReachTheStoredTables() {
    Path edited = stored("edited", season(OURS, "2025/2026", 0, 1, 0).stream());
    Run.done(edited, "edit", "team", "northfield", "--name", "North O'Field");
    Run.done(edited, "edit", "match", 1, "--date", "2025-07-01");

    assertThat(
            Run.rows(
                edited,
                "sql",
                "SELECT DISTINCT home_team, kick_off::DATE AS day FROM matches WHERE match_id = '1'"))
        .containsExactly(Map.of("home_team", "North O'Field", "day", "2025-07-01"));
  }

  @Test
  void aSigningFromAnotherLeagueIsPickedWhereRecruitmentSaysAndTheGapIsOwnedUpTo() {
    Run run = Run.done(both, "recruit", "fit", "--team", 6);
    Map<String, String> best = Run.rows(both, "recruit", "fit", "--team", 6).get(0);
    List<Map<String, String>> side =
        Run.rows(both, "lineup", "pick", "--team", 6, "--add", best.get("player_id"));

    assertThat(run.err())
        .contains("Hill League is taken to be as strong as " + OURS, "Nothing here links");
    assertThat(side)
        .anyMatch(
            row ->
                row.get("player_id").equals(best.get("player_id"))
                    && row.get("position").equals(best.get("plays")))
        .noneMatch(row -> row.get("name").equals(best.get("replaces")));
  }

  @Test
  void sqlReadsNothingOutsideTheWorkspace() throws IOException {
    Path secret = Files.writeString(folder.resolve("notes.txt"), "private");

    Run run = Run.of(both, "sql", "FROM read_text('" + secret + "')");

    assertThat(run.status()).isOne();
    assertThat(run.out() + run.err()).doesNotContain("private");
  }

  @Test
  void theLastMatchesAreEachTeamsOwn() {
    List<Map<String, String>> everyTeam =
        Run.rows(
            both, "teamwork", "players", "--last", 1, "--venue", "home", "--competition", "valley");

    assertThat(everyTeam)
        .containsAll(
            Run.rows(both, "teamwork", "players", "--last", 1, "--venue", "home", "--team", 3));
    assertThat(everyTeam).allMatch(row -> Double.parseDouble(row.get("minutes")) <= 20);
  }

  @Test
  void aTeamIsAskedAboutInItsLatestSeasonAndLearnsFromNoLaterOne() {
    Path seasons =
        stored(
            "seasons",
            IntStream.range(0, 3)
                .boxed()
                .flatMap(
                    year ->
                        season(OURS, (2025 + year) + "/" + (2026 + year), 0, 1, year).stream()));
    Touchline touchline = Touchline.open(seasons);
    Study second = touchline.study(Scope.ALL.withTeam("northfield").withSeason("2026-27"));

    assertThat(Run.done(seasons, "teamwork", "pairs", "--team", "northfield").err())
        .contains(OURS + " 2027/2028");
    assertThat(Run.rows(seasons, "matches", "--team", "northfield")).hasSize(3);
    assertThat(second.matches()).hasSize(1);
    assertThat(second.baseline().matches())
        .extracting(match -> match.details().season())
        .containsOnly("2025/2026", "2026/2027");
    assertThat(Run.of(seasons, "matches", "--season", "1999").err())
        .contains("2025/2026", "2027/2028");
  }

  /** The lines of a result; just its heading where it is refused. */
  private static List<String> answer(Touchline touchline, String view, Scope scope) {
    Table table;
    try {
      table = touchline.table(view, scope);
    } catch (RefusedException e) {
      assertThat(e).hasMessageFindingMatch("--match|--team");
      table = Results.named(view).heading();
    }
    StringWriter text = new StringWriter();
    try {
      TableFormat.CSV.write(table, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().lines().toList();
  }

  private static Path stored(String name, Stream<Match> matches) {
    Importer.store(folder.resolve(name), matches.toList());
    return folder.resolve(name);
  }

  /** Ids are raised by an offset, so that two leagues share none. */
  private static List<Match> season(
      String competition, String season, int offset, int rounds, int yearsOn) {
    return new League(rounds, 1, 600, 1 + offset + yearsOn)
        .fixtures().stream()
            .map(
                plan ->
                    new MatchPlan(
                        plan.number() + 100 * offset + 100 * yearsOn,
                        plan.kickOff().plus(Duration.ofDays(365L * yearsOn)),
                        renumbered(plan.home(), offset),
                        renumbered(plan.away(), offset),
                        1,
                        600,
                        plan.seed()))
            .map(plan -> in(competition, season, Simulator.play(plan).match()))
            .toList();
  }

  private static TeamPlan renumbered(TeamPlan team, int offset) {
    return offset == 0
        ? team
        : TeamPlan.of(team.number() + offset, "Upper " + team.name(), team.tactics())
            .resting(team.rested());
  }

  private static Match in(String competition, String season, Match match) {
    MatchSheet was = match.sheet();
    return new Match(
        new MatchSheet(
            was.id(),
            was.kickOff(),
            competition,
            was.home(),
            was.away(),
            was.score(),
            was.pitch(),
            was.periods(),
            was.incidents(),
            true,
            true,
            was.details().withSeason(season)),
        match.tracking(),
        match.actions(),
        match.notes());
  }
}
