package dev.touchline.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The teamwork, lineup, forecast and backtest commands on eight simulated rounds of events. */
class TeamworkCommandsTest {
  @TempDir private static Path league;
  private static List<Match> matches;

  @BeforeAll
  static void play() {
    matches =
        new League(8, 0.01, 2700, 11)
            .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();
    Importer.store(league, matches);
  }

  @Test
  void aPlayersCentralityIsTheSumOfTheirPairsValues() {
    Map<String, String> best =
        Run.rows(league, "teamwork", "players", "--team", "eastmere", "--top", 1).get(0);

    double sum =
        Run.rows(league, "teamwork", "pairs").stream()
            .filter(
                pair ->
                    List.of(pair.get("player_a"), pair.get("player_b"))
                        .contains(best.get("player_id")))
            .mapToDouble(pair -> number(pair, "value"))
            .sum();

    assertThat(sum).isCloseTo(number(best, "centrality"), within(1e-5));
  }

  @Test
  void withoutAlignmentThePickedSideIsWorthItsPairs() {
    List<Map<String, String>> side =
        Run.rows(
            league,
            "lineup",
            "pick",
            "--team",
            "northfield",
            "--objective",
            "pairs",
            "--beta",
            0,
            "--unavailable",
            "Northfield 7");
    List<String> ids = side.stream().map(pick -> pick.get("player_id")).toList();

    double sum =
        Run.rows(league, "teamwork", "pairs").stream()
            .filter(
                pair -> ids.contains(pair.get("player_a")) && ids.contains(pair.get("player_b")))
            .mapToDouble(pair -> number(pair, "value"))
            .sum();

    assertThat(ids).hasSize(11).doesNotContain("107");
    assertThat(sum).isCloseTo(number(side.get(0), "side_value"), within(1e-5));
  }

  @Test
  void theStrongestSideIsFavouredOverTheWeakestAndMoreSoAtHome() {
    List<Map<String, String>> home =
        Run.rows(league, "forecast", "--home", "northfield", "--away", "lowbridge");
    List<Map<String, String>> neutral =
        Run.rows(league, "forecast", "--home", "northfield", "--away", "lowbridge", "--neutral");

    assertThat(number(neutral.get(0), "p_win"))
        .isGreaterThan(number(neutral.get(1), "p_win"))
        .isLessThan(number(home.get(0), "p_win"));
    assertThat(home.get(0).get("p_win")).isEqualTo(home.get(1).get("p_loss"));
  }

  @Test
  void alternativesAgainstAnOpponentAreRankedByPoints() {
    List<Map<String, String>> options =
        Run.rows(
            league,
            "lineup",
            "alternatives",
            "--team",
            "southwick",
            "--opponent",
            "highmoor",
            "--top",
            6);

    assertThat(options.stream().mapToDouble(option -> -number(option, "points")).toArray())
        .hasSize(6)
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void aPlayerOfAnotherTeamCanBePutInTheSide() {
    assertThat(
            Run.rows(
                league, "lineup", "pick", "--team", "lowbridge", "--must-play", "Northfield 9"))
        .hasSize(11)
        .filteredOn(pick -> pick.get("name").equals("Northfield 9"))
        .singleElement()
        .satisfies(pick -> assertThat(pick.get("reason")).endsWith("has to play"));
  }

  @Test
  void eachFurtherSubstitutionIsListedOnlyIfItHelps() {
    List<Map<String, String>> plans =
        Run.rows(
            league,
            "lineup",
            "substitutions",
            "--team",
            "eastmere",
            "--opponent",
            "highmoor",
            "--minute",
            70,
            "--score",
            "0-1");

    assertThat(plans.get(0)).containsEntry("changes", "0");
    assertThat(number(plans.get(0), "p_loss")).isGreaterThan(0.5);
    assertThat(plans.stream().mapToDouble(plan -> number(plan, "points")).toArray()).isSorted();
  }

  @Test
  void everySideAfterTheFirstRoundHasARowForEachMethodAndOneMethodAloneGivesTheSame() {
    for (List<String> backtest :
        List.of(List.of("lineups", "predicted"), List.of("forecasts", "combined"))) {
      List<Map<String, String>> all = Run.rows(league, "backtest", backtest.get(0), "--rows");
      List<Map<String, String>> one =
          Run.rows(league, "backtest", backtest.get(0), "--rows", "--method", backtest.get(1));

      assertThat(all).hasSize(6 * 42).containsSequence(one);
      assertThat(one).hasSize(42);
    }
  }

  @Test
  void theTeamAverageIsThePlainMeanOfEarlierGoals() {
    TeamId team = matches.get(0).sheet().home().id();
    double mean =
        matches.subList(0, 21).stream()
            .map(Match::sheet)
            .flatMap(sheet -> sheet.sideOf(team).map(sheet.score()::of).stream())
            .collect(Collectors.averagingInt(goals -> goals));

    List<Map<String, String>> rows =
        Run.rows(
            league, "backtest", "forecasts", "--rows", "--method", "team_average", "--skip", 21);

    assertThat(rows)
        .filteredOn(row -> row.get("team_id").equals(team.id()))
        .singleElement()
        .satisfies(row -> assertThat(number(row, "goals")).isCloseTo(mean, within(1e-6)));
  }

  @Test
  void requestsThatCannotBeMetAreRefusedInFootballWords() {
    String keepers =
        matches.get(0).sheet().home().squad().stream()
            .filter(player -> player.position() == Position.GOALKEEPER)
            .map(Player::name)
            .collect(joining(","));

    refused(
        "Northfield cannot field a side: 0 goalkeepers are available and at least 1 is needed.",
        "lineup",
        "pick",
        "--team",
        "northfield",
        "--unavailable",
        keepers);
    refused("is not a formation", "lineup", "pick", "--team", "northfield", "--formation", "4-4-4");
    refused(
        "is not a position", "lineup", "pick", "--team", "northfield", "--can-play", "107=libero");
    refused(
        "cannot play against itself", "forecast", "--home", "northfield", "--away", "northfield");
    refused(
        "needs 11 different players",
        "forecast",
        "--home",
        "northfield",
        "--away",
        "eastmere",
        "--home-eleven",
        "107");
  }

  @Test
  void oneMatchGivesASideButNothingToBacktest(@TempDir Path workspace) {
    Importer.store(workspace, matches.subList(0, 1));

    assertThat(Run.rows(workspace, "lineup", "pick", "--team", "northfield")).hasSize(11);
    assertThat(Run.done(workspace, "teamwork", "weights").err()).contains("defaults");
    for (String backtest :
        List.of(
            "lineups",
            "forecasts",
            "selection",
            "elevens",
            "objectives",
            "alignment",
            "chemistry")) {
      assertThat(Run.done(workspace, "backtest", backtest).err()).contains("Nothing to test");
    }
  }

  private static void refused(String reason, Object... arguments) {
    Run run = Run.of(league, arguments);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(reason);
  }

  static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }
}
