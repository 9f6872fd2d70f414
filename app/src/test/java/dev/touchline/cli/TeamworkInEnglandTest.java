package dev.touchline.cli;

import static dev.touchline.cli.TeamworkCommandsTest.number;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.Touchline;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Lineup;
import dev.touchline.match.TeamId;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Holds the figures of docs/evidence.md on the 2017/18 Premier League. */
@EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
class TeamworkInEnglandTest {
  @TempDir private static Path workspace;

  @BeforeAll
  static void importTheSeason() {
    Run.done(workspace, "import", Run.realData("wyscout/england"));
  }

  @Test
  void manchesterCityFillMostOfThePapersTopTens() {
    for (String table : List.of("players", "pairs --by counts")) {
      assertThat(Run.rows(workspace, (Object[]) ("teamwork " + table + " --top 10").split(" ")))
          .filteredOn(row -> row.get("team").equals("Manchester City"))
          .hasSizeGreaterThan(5);
    }
  }

  @Test
  void findingsHoldAboutAsOftenAsTheySay() {
    List<Map<String, String>> rows = Run.rows(workspace, "backtest", "findings");
    double held = Double.parseDouble(rows.get(0).get("held"));

    assertThat(Double.parseDouble(rows.get(0).get("per_report"))).isGreaterThan(5);
    assertThat(held)
        .isGreaterThan(0.86)
        .isCloseTo(Double.parseDouble(rows.get(0).get("stated")), within(0.04));
    assertThat(rows.subList(1, rows.size()))
        .hasSizeGreaterThan(20)
        .allMatch(row -> Double.parseDouble(row.get("share")) < 0.12);
  }

  @Test
  void predictedSidesMissFewerStartersThanTheLastSide() {
    assertThat(wrong("known", "previous")).isCloseTo(2.35, within(0.005));
    assertThat(wrong("known", "predicted")).isLessThan(2.10);
    assertThat(wrong("squad", "predicted")).isLessThan(1.60);
  }

  @Test
  void theCombinedForecastBeatsDixonColes() {
    Map<String, Double> scores =
        Run.rows(workspace, "backtest", "forecasts", "--skip", 50).stream()
            .collect(
                toMap(
                    row -> row.get("method") + " " + row.get("score"),
                    row -> number(row, "value")));

    assertThat(scores.get("team_average passes_rmse")).isCloseTo(105, within(0.5));
    assertThat(scores.get("combined rps"))
        .isLessThan(0.1865)
        .isLessThan(scores.get("individual rps"))
        .isLessThan(scores.get("pi_ratings rps"))
        .isLessThan(scores.get("dixon_coles rps"));
    assertThat(scores.get("combined passes_rmse"))
        .isLessThan(82.6)
        .isLessThan(scores.get("dixon_coles passes_rmse"));
  }

  @Test
  void sidedPositionsComeFromWherePlayersHadTheBall() {
    Map<String, String> positions =
        Run.rows(workspace, "lineup", "pick", "--team", "chelsea", "--formation", "3-4-3").stream()
            .collect(toMap(row -> row.get("name"), row -> row.get("position")));

    assertThat(positions)
        .containsEntry("Marcos Alonso", "left wing back")
        .containsEntry("T. Courtois", "goalkeeper");
  }

  @Test
  void thePromisedGainAppearsAndBeatsCountingRegulars() {
    List<Map<String, String>> rows = Run.rows(workspace, "backtest", "selection");

    assertThat(rows.get(1)).containsEntry("predictor", "regular_starters");
    assertThat(number(rows.get(0), "r")).isGreaterThan(0.1).isGreaterThan(number(rows.get(1), "r"));
    assertThat(number(rows.get(0), "realised")).isGreaterThan(0.4);
  }

  @Test
  void everyDefaultSideIsOfTriedPlayersAtHomeAndTheOpponentMovesSome() {
    Study study = Touchline.open(workspace).study(Scope.ALL);
    Set<TeamId> moved = new HashSet<>();
    for (TeamId team : study.teams()) {
      Lineup side = study.lineups().selector(Brief.of(team)).best();
      assertThat(side.side().makeshift()).as(study.names().of(team)).isZero();
      for (TeamId opponent : study.teams()) {
        if (!opponent.equals(team)
            && !study
                .lineups()
                .selector(Brief.of(team).against(opponent))
                .best()
                .side()
                .hasPlayersOf(side.side())) {
          moved.add(team);
        }
      }
    }
    assertThat(moved).isNotEmpty();
  }

  private static double wrong(String pool, String method) {
    Map<String, String> summary =
        Run.rows(workspace, "backtest", "lineups", "--pool", pool, "--method", method).get(0);
    assertThat(summary).containsEntry("cases", "740");
    return number(summary, "wrong");
  }
}
