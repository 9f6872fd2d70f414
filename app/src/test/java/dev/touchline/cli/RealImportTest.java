package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real feeds whose sheets the play contradicts, or which come twice, through the command line. */
@EnabledIfEnvironmentVariable(named = "TOUCHLINE_DATA", matches = ".+")
class RealImportTest {
  @TempDir Path workspace;

  @ParameterizedTest
  @CsvSource({
    "odd/wyscout-substitute-id-zero, 4513, 73",
    "odd/wyscout-substitutions-null, 4513, 73",
    "odd/wyscout-substitutions-null, 101590, 24",
    "odd/opta-player-off-alone, 197319, 78"
  })
  void minutesFollowThePlay(String folder, String player, double minutes) {
    Run.done(workspace, "import", Run.realData(folder));

    assertThat(
            number(
                "SELECT sum(end_s - start_s) / 60 AS n FROM stints WHERE player_id = '"
                    + player
                    + "'"))
        .isCloseTo(minutes, within(1.0));
  }

  @Test
  void inTheWorldCupWhoeverActsHasMinutesAndNoSideHasTwelve() {
    Run.done(workspace, "import", Run.realData("wyscout/world_cup"));

    assertThat(
            number(
                """
        SELECT count(*) AS n FROM (
          SELECT 1 FROM actions ANTI JOIN stints USING (match_id, player_id)
          WHERE player_id IS NOT NULL GROUP BY match_id, player_id HAVING count(*) >= 5)"""))
        .isZero();
    assertThat(
            number(
                """
        SELECT max(n) AS n FROM (
          SELECT count(*) AS n FROM stints a JOIN stints b USING (match_id, side, period)
          WHERE b.start_s <= a.start_s AND a.start_s < b.end_s
          GROUP BY match_id, period, a.player_id, a.start_s)"""))
        .isEqualTo(11);
    assertThat(Run.done(workspace, "quality", "--match", "2057988").out()).contains("(107623)");
  }

  @Test
  void oneMatchUnderTwoIdsIsCountedOnce() {
    Run.done(workspace, "import", Run.realData("odd/wyscout-one-match-two-ids"));

    assertThat(Run.rows(workspace, "matches")).hasSize(1);
    assertThat(Run.done(workspace, "quality").out()).contains("came as match 2999999 too");
  }

  @Test
  void anAbandonedMatchHasNoResultAndReplacesTheWholeOneOnlyOnRequest() {
    Path whole = Run.realData("vendor-samples/statsperform");
    Path abandoned = Run.realData("odd/statsperform-abandoned");
    Run.done(
        workspace,
        "import",
        whole.resolve("statsperform_event_ma3.json.gz"),
        whole.resolve("statsperform_event_ma1.json"));

    Run refused = Run.of(workspace, "import", abandoned);
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).contains("period 2", "--replace");

    Run.done(workspace, "import", "--replace", abandoned);
    assertThat(Run.rows(workspace, "matches").get(0))
        .containsEntry("home_goals", "")
        .containsEntry("finished", "false");
  }

  private double number(String query) {
    return Double.parseDouble(Run.rows(workspace, "sql", query).get(0).get("n"));
  }
}
