package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Holds the figures for values on the 2017/18 Premier League, with the shipped models. */
@EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
class ValuesInEnglandTest {
  @TempDir private static Path workspace;

  @BeforeAll
  static void importTheSeason() {
    Run.done(workspace, "import", Run.realData("wyscout/england"));
  }

  @Test
  void expectedGoalsBeatDistanceAndAngleAndAddUpToTheGoals() {
    Map<String, String> ours = row("method", "touchline", "backtest", "shots");

    assertThat(number(ours, "gain")).isGreaterThan(0.04);
    assertThat(number(ours, "xg") / number(ours, "goals")).isBetween(0.98, 1.02);
  }

  @Test
  void valuesRepeatAndForetellGoalDifference() {
    Map<String, String> value = row("measure", "value", "backtest", "values");

    assertThat(number(value, "repeats")).isGreaterThan(0.9);
    assertThat(number(value, "foretells")).isGreaterThan(0.85);
  }

  @Test
  void citysKeyPairIsInAttack() {
    Map<String, String> best =
        Run.rows(workspace, "teamwork", "pairs", "--team", "manchester city").get(0);

    assertThat(List.of(best.get("name_a"), best.get("name_b"))).contains("R. Sterling");
  }

  @Test
  void noListOfTheBestHoldsAnybodyWithoutEvidence() {
    assertThat(Run.rows(workspace, "values", "players", "--top", 100))
        .hasSize(100)
        .allMatch(row -> number(row, "minutes") >= 900);
    assertThat(Run.rows(workspace, "teamwork", "chemistry", "--top", 100))
        .hasSize(100)
        .allMatch(row -> number(row, "minutes") >= 450);
  }

  private static Map<String, String> row(String column, String value, Object... command) {
    return Run.rows(workspace, command).stream()
        .filter(row -> row.get(column).equals(value))
        .findFirst()
        .orElseThrow();
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }
}
