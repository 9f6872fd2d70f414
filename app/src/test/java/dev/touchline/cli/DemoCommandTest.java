package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the league has planted must come back through vendor files, the join and the commands. */
class DemoCommandTest {
  @TempDir static Path demo;

  @BeforeAll
  static void runTheDemo() {
    Run.done(demo, "demo");
  }

  @Test
  void everyMatchIsJoinedAndTheReportSaysThatItIsSimulated() {
    assertThat(Run.rows(demo, "matches"))
        .hasSize(15)
        .allMatch(is("has_tracking", "true").and(is("has_events", "true")));
    assertThat(demo.resolve("report/index.html")).content().containsIgnoringCase("simulated");
  }

  @Test
  void thePlantedCornerRoutinesAreFoundAndNoOthers() {
    assertThat(Run.rows(demo, "teams", "findings"))
        .filteredOn(row -> row.get("measure").matches("(short|near_post|far_post)_corners"))
        .filteredOn(is("direction", "above"))
        .extracting(row -> tuple(row.get("team"), row.get("measure")))
        .containsExactlyInAnyOrder(
            tuple("Northfield", "short_corners"), tuple("Eastmere", "far_post_corners"));
  }

  @Test
  void theStarOfAWeakSideIsItsBestPlayerAndTheMidfielderWhoProgressesMost() {
    List<Map<String, String>> players = Run.rows(demo, "values", "players");

    assertThat(players)
        .filteredOn(is("team", "Westhaven"))
        .first()
        .matches(is("name", "Westhaven 8"));
    assertThat(
            players.stream()
                .filter(is("position", "midfielder"))
                .max(Comparator.comparingDouble(row -> Double.parseDouble(row.get("progressing")))))
        .get()
        .matches(is("name", "Westhaven 8"));
  }

  @Test
  void onlyNorthfieldPressHigh() {
    assertThat(Run.rows(demo, "space", "pressing"))
        .filteredOn(is("high_press", "true"))
        .extracting(row -> row.get("team"))
        .containsExactly("Northfield");
  }

  @Test
  void onlyWesthavensFullBacksFollowAMan() {
    assertThat(Run.rows(demo, "space", "marking"))
        .filteredOn(is("style", "zonal").negate())
        .hasSizeGreaterThan(1)
        .allMatch(row -> row.get("name").matches("Westhaven (2|3|13|14)"));
  }

  /** After its red card Highmoor is a man short in a 4-4-1, which may really leave other gaps. */
  @Test
  void highmoorsHoleIsItsOnlyWeakZoneAtFullStrength() {
    assertThat(Run.rows(demo, "space", "weak-zones", "--team", "highmoor"))
        .filteredOn(is("formation", "4-4-1").negate())
        .filteredOn(is("weak", "true"))
        .extracting(row -> tuple(row.get("formation"), row.get("zone")))
        .containsExactly(tuple("4-2-3-1", "left half-space, 32-42 m from goal"));
  }

  @Test
  void theGoalsByShapeAndAroundAChangeAddUpToTheScores() {
    List<Map<String, String>> matches = Run.rows(demo, "matches");
    List<Map<String, String>> effects =
        Run.rows(demo, "formations", "effects", "--match", 2, "--team", "highmoor");

    assertThat(sum(Run.rows(demo, "formations", "pairings"), "goals"))
        .isEqualTo(sum(matches, "home_goals") + sum(matches, "away_goals"));
    assertThat(effects).hasSize(4).allMatch(is("to", "4-4-1"));
    assertThat(sum(effects.stream().filter(is("chances", "conceded")).toList(), "goals"))
        .isEqualTo(sum(matches.subList(1, 2), "home_goals"));
  }

  @Test
  void theElevenForAMeasuredShapeStandsInThePlantedRoles() {
    Map<String, Integer> shirts = shirtsByRole("--team", "northfield", "--unavailable", 103);

    assertThat(shirts).hasSize(11).containsEntry("LB", 14);
    Map.of("GK", 1, "RB", 2, "LCB", 5, "RCB", 4, "DM", 6, "LW", 11, "RW", 7, "CF", 9)
        .forEach(
            (role, firstChoice) ->
                assertThat(shirts.get(role)).isIn(firstChoice, firstChoice + 11));
    assertThat(
            Run.of(demo, "lineup", "shape", "--team", "northfield", "--formation", "5-4-1").err())
        .contains("It held: 4-3-3");
  }

  @Test
  void aRoleWithNoRegularLeftGoesToAStandIn() {
    assertThat(Run.rows(demo, "lineup", "shape", "--team", 1, "--unavailable", "103,114"))
        .filteredOn(is("stand_in", "true"))
        .extracting(row -> row.get("position"))
        .containsExactly("LB");
  }

  @Test
  void aWorkspaceWithARealMatchIsLeftAlone(@TempDir Path club) throws IOException {
    Importer.store(club, List.of(asIfReal()));
    assertThat(Run.rows(club, "matches")).hasSize(1);
    List<Path> before = filesIn(club);

    Run run = Run.of(club, "demo");

    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("holds real matches");
    assertThat(filesIn(club)).isEqualTo(before);
  }

  private static Map<String, Integer> shirtsByRole(Object... options) {
    Object[] command = Stream.concat(Stream.of("lineup", "shape"), Stream.of(options)).toArray();
    return Run.rows(demo, command).stream()
        .collect(
            Collectors.toMap(
                row -> row.get("position"), row -> Integer.parseInt(row.get("player_id")) % 100));
  }

  private static Match asIfReal() {
    Match match = Simulator.play(new League(1, 1, 30, 1).fixtures().get(0)).match();
    MatchSheet sheet = match.sheet();
    MatchSheet renamed =
        new MatchSheet(
            sheet.id(),
            sheet.kickOff(),
            "County Cup",
            sheet.home(),
            sheet.away(),
            sheet.score(),
            sheet.pitch(),
            sheet.periods(),
            sheet.incidents(),
            true,
            true,
            MatchDetails.NONE);
    return new Match(renamed, match.tracking(), match.actions(), match.notes());
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.sorted().toList();
    }
  }

  private static Predicate<Map<String, String>> is(String column, String value) {
    return row -> value.equals(row.get(column));
  }

  private static int sum(List<Map<String, String>> rows, String column) {
    return rows.stream().mapToInt(row -> Integer.parseInt(row.get(column))).sum();
  }
}
