package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fitting and choosing models, on twelve simulated rounds of events. */
class ModelsCommandTest {
  private static final List<Match> MATCHES =
      new League(12, 0.01, 2700, 4)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();

  @TempDir private Path league;
  @TempDir private Path files;

  @Test
  void aRefitIsScoredBesideTheShippedModelAndUsedOnlyAfterItsLastDay() {
    Importer.store(league, MATCHES);
    LocalDate lastDay = MATCHES.get(MATCHES.size() - 1).sheet().date().orElseThrow();
    String shipped = shots();
    String earlier = shots("--before", lastDay);

    Map<String, String> fit = Run.rows(league, "models", "fit", "shots").get(0);

    assertThat(fit).containsEntry("held_out", "9").containsEntry("last_day", lastDay.toString());
    assertThat(Double.parseDouble(fit.get("score"))).isBetween(0.1, 0.6);
    assertThat(Double.parseDouble(fit.get("shipped_score"))).isBetween(0.1, 0.6);
    assertThat(shots()).isNotEqualTo(shipped).isEqualTo(shots("--before", lastDay.plusDays(1)));
    assertThat(shots("--before", lastDay)).isEqualTo(earlier);

    Run.done(league, "models", "use", "--shipped");
    assertThat(shots()).isEqualTo(shipped);
  }

  @Test
  void aFileIsWrittenAlikeEachTimeAndServesAnotherWorkspace() throws IOException {
    Importer.store(league, MATCHES);
    Path file = files.resolve("shots.json");
    Run.done(league, "models", "fit", "shots", "--to", files);
    String first = Files.readString(file);
    Run.done(league, "models", "fit", "shots", "--to", files);

    assertThat(file).hasContent(first);
    assertThat(Run.rows(files.resolve("other"), "models", "use", file))
        .filteredOn(row -> row.get("model").equals("shots"))
        .extracting(row -> row.get("source") + " " + row.get("in_use"))
        .containsExactly("shipped false", "own true");

    Files.writeString(file, first.replaceFirst("\"ANGLE\" : [^,]*,", ""));
    Run refused = Run.of(league, "models", "use", file);
    assertThat(refused.status()).isEqualTo(Main.REFUSED);
    assertThat(refused.err()).contains(file.toString(), "ANGLE needs a weight");
  }

  @Test
  void tooFewShotsAreRefused() {
    Importer.store(league, MATCHES.subList(0, 3));
    Run refused = Run.of(league, "models", "fit", "shots");

    assertThat(refused.status()).isEqualTo(Main.REFUSED);
    assertThat(refused.err()).contains("400 shots");
  }

  @Test
  void everyKindShipsWithItsOrigin() {
    assertThat(Run.rows(league.resolve("none"), "models", "list"))
        .hasSizeGreaterThan(5)
        .allMatch(row -> row.get("in_use").equals("true") && !row.get("data").isEmpty())
        .noneMatch(row -> row.get("data").contains("statsbomb"));
  }

  private String shots(Object... scope) {
    return Run.done(
            league,
            Stream.concat(Stream.of("values", "shots", "--format", "csv"), Stream.of(scope))
                .toArray())
        .out();
  }
}
