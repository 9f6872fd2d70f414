package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.vendor.pff.PffWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
  private static final List<Match> MATCHES =
      new League(1, 1, 60, 1)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();

  @TempDir Path folder;
  private Path workspace;
  private Path input;

  @BeforeEach
  void nameFolders() {
    workspace = folder.resolve("workspace");
    input = folder.resolve("input");
  }

  /** The app's other libraries have a say in which version of Commons IO the unpacking gets. */
  @Test
  void readsBzip2WithTheAppsOwnLibraries() throws IOException {
    Path frames = framesOf(MATCHES.get(0));
    try (OutputStream packed =
        new BZip2CompressorOutputStream(Files.newOutputStream(Path.of(frames + ".bz2")))) {
      Files.copy(frames, packed);
    }
    Files.delete(frames);

    Run.done(workspace, "import", input);
    assertThat(Run.rows(workspace, "matches")).hasSize(1);
  }

  @Test
  void aBadFileFailsTheCommandButNotTheOtherMatches() throws IOException {
    framesOf(MATCHES.get(0));
    Path bad = framesOf(MATCHES.get(1));
    Files.writeString(bad, Files.readString(bad).substring(0, 30_000));

    Run run = Run.of(workspace, "import", input);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Refused: " + bad).doesNotContain("\tat ");
    assertThat(Run.rows(workspace, "matches")).hasSize(1);
  }

  @Test
  void sqlSeesEveryPositionAndCannotWrite() {
    framesOf(MATCHES.get(0));
    Run.done(workspace, "import", input);
    int frames =
        MATCHES.get(0).tracking().periods().stream()
            .mapToInt(period -> period.clock().frames())
            .sum();

    assertThat(
            Run.rows(workspace, "sql", "SELECT count(*) AS n FROM frames WHERE side = 'home';")
                .get(0))
        .containsEntry("n", Integer.toString(11 * frames));
    Path copy = folder.resolve("copy.csv");
    assertThat(Run.of(workspace, "sql", "COPY matches TO '" + copy + "'").status()).isEqualTo(1);
    assertThat(copy).doesNotExist();
  }

  @Test
  void saysWhenATeamDidNotPlayInTheMatch() {
    MATCHES.forEach(this::framesOf);
    Run.done(workspace, "import", input);

    assertThat(
            Run.of(
                    workspace,
                    "matches",
                    "--match",
                    MATCHES.get(0).sheet().id(),
                    "--team",
                    MATCHES.get(1).sheet().home().name())
                .err())
        .contains("did not play in");
  }

  private Path framesOf(Match match) {
    return PffWriter.write(match, input).stream()
        .filter(file -> file.toString().endsWith(".jsonl"))
        .findFirst()
        .orElseThrow();
  }
}
