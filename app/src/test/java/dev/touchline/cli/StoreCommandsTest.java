package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that look after a workspace: edit, remove and check. */
class StoreCommandsTest {
  private static final List<Match> MATCHES =
      new League(1, 1, 60, 1)
          .fixtures().stream().limit(2).map(plan -> Simulator.play(plan).match()).toList();
  private static final MatchSheet FIRST = MATCHES.get(0).sheet();
  private static final String ID = FIRST.id().id();

  @TempDir Path workspace;

  @BeforeEach
  void store() {
    Match first = MATCHES.get(0);
    Match undated =
        new Match(
            FIRST.withFixture(null, FIRST.competition()),
            first.tracking(),
            first.actions(),
            first.notes());
    Importer.store(workspace, List.of(undated, MATCHES.get(1)));
  }

  @Test
  void anUndatedMatchIsGivenADateAndTakesItsPlace() {
    assertThat(Run.rows(workspace, "matches").get(1))
        .containsEntry("match_id", ID)
        .containsEntry("date", "");

    Run.done(workspace, "edit", "match", ID, "--date", "2001-02-03", "--season", "2000/2001");
    assertThat(Run.rows(workspace, "matches", "--before", "2001-02-04"))
        .singleElement()
        .satisfies(
            row ->
                assertThat(row)
                    .containsEntry("date", "2001-02-03")
                    .containsEntry("season", "2000/2001"));

    Run.done(workspace, "edit", "undo", 1, 2);
    assertThat(Run.rows(workspace, "edit", "list")).isEmpty();
    assertThat(Run.rows(workspace, "matches").get(1)).containsEntry("date", "");
  }

  @Test
  void correctionsReachSql() {
    String player = FIRST.home().squad().get(0).id().id();
    Run.done(workspace, "edit", "player", player, "--name", "O'Neill; --");
    Run.done(workspace, "edit", "team", FIRST.home().id().id(), "--name", "Łódź");
    Run.done(workspace, "edit", "match", ID, "--date", "2001-02-03", "--neutral");

    assertThat(
            Run.rows(
                workspace,
                "sql",
                "SELECT DISTINCT name FROM players WHERE player_id = '" + player + "'"))
        .containsExactly(Map.of("name", "O'Neill; --"));
    assertThat(
            Run.rows(
                workspace,
                "sql",
                "SELECT DISTINCT home_team, year(kick_off) AS y, neutral FROM matches WHERE match_id = '"
                    + ID
                    + "'"))
        .containsExactly(Map.of("home_team", "Łódź", "y", "2001", "neutral", "true"));
  }

  @Test
  void oneUnknownMatchAndNoneIsRemoved() {
    assertThat(Run.of(workspace, "remove", ID, "no such match").status()).isEqualTo(1);
    assertThat(Run.rows(workspace, "matches")).hasSize(2);

    Run.done(workspace, "remove", ID);
    assertThat(Run.rows(workspace, "sql", "SELECT DISTINCT match_id FROM actions"))
        .containsExactly(Map.of("match_id", MATCHES.get(1).sheet().id().id()));
    Run.done(workspace, "check");
  }

  @Test
  void checkNamesTheFileItsMatchesAndTheWayToMend() throws IOException {
    Path file;
    try (Stream<Path> files = Files.list(workspace.resolve("tables/actions"))) {
      file = files.findFirst().orElseThrow();
    }
    Files.writeString(file, "cut");

    for (Run run : List.of(Run.of(workspace, "check"), Run.of(workspace, "sql", "FROM actions"))) {
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out() + run.err())
          .contains(file.getFileName().toString(), ID, "Import their files again");
    }
  }
}
