package dev.touchline.store;

import static dev.touchline.workspace.Fixtures.snapshot;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.analysis.Studies;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.workspace.Check;
import dev.touchline.workspace.Editor;
import dev.touchline.workspace.Fixtures;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens {@code format-1.zip}, which release 0.1.0 wrote: three short simulated matches, the first
 * with tracking joined to a second set of ids; a mapping that crosses two players; a learnt library
 * of three templates; and four kept results. The figures here are what that release printed.
 */
class MigrationTest {
  @TempDir Path temporary;
  private int copies;

  private Path released() throws IOException {
    Path folder = Files.createDirectory(temporary.resolve("copy" + copies++));
    try (InputStream bytes = MigrationTest.class.getResourceAsStream("format-1.zip");
        ZipInputStream zip = new ZipInputStream(bytes)) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (entry.isDirectory()) {
          Files.createDirectories(folder.resolve(entry.getName()));
        } else {
          Files.copy(zip, folder.resolve(entry.getName()));
        }
      }
    }
    return folder;
  }

  private static void assertWhole(Workspace workspace) {
    List<MatchSheet> matches = workspace.matches();
    assertThat(matches).extracting(match -> match.id().id()).containsExactly("1", "2", "3");
    assertThat(matches).allMatch(match -> match.details().lacksQualifiers());
    assertThat(matches)
        .extracting(match -> workspace.actions(match).size())
        .containsExactly(63, 99, 79);
    assertThat(workspace.tracking(matches.get(0)).periods()).hasSize(2);
    assertThat(workspace.idsOf(new PlayerId("simulated", "1002")))
        .contains(new PlayerId("simulated", "71003"));
    assertThat(new Studies(workspace).of(Scope.ALL).formations().library().templates())
        .extracting(template -> template.formation())
        .containsExactly("4-4-2", "5-2-3", "4-3-3");
  }

  @Test
  void keepsEveryRowAndColumn() throws IOException {
    Path folder = released();
    LocalFolder files = new LocalFolder(folder);
    Manifest before = files.manifest();
    Workspace workspace = Workspace.open(folder, Progress.SILENT);

    before
        .tables()
        .forEach(
            (table, old) -> {
              if (!old.get(0).isCache()) {
                String scan = Parquet.scan(old.stream().map(files::resolve).toList());
                List<String> names = new ArrayList<>();
                Parquet.forEachRow(
                    "DESCRIBE FROM " + scan, row -> names.add('"' + row.getString(1) + '"'));
                assertThat(rows(names, Parquet.scan(snapshot(workspace).files(table))))
                    .as(table)
                    .containsExactlyInAnyOrderElementsOf(rows(names, scan));
              }
            });
    assertWhole(workspace);
    assertThat(files.manifest().version()).isEqualTo(2);
    assertThat(Check.of(folder, Progress.SILENT).damage()).isEmpty();
  }

  private static List<String> rows(List<String> columns, String scan) {
    List<String> rows = new ArrayList<>();
    Parquet.forEachRow(
        "SELECT row(%s)::VARCHAR FROM %s".formatted(String.join(", ", columns), scan),
        row -> rows.add(row.getString(1)));
    return rows;
  }

  @Test
  void migratedFilesHaveTheColumnsOfNewOnes() throws IOException {
    Path folder = released();
    Importer.store(folder, List.of(Fixtures.events(9, 9)));
    Workspace workspace = Workspace.open(folder, Progress.SILENT);

    for (String table : List.of("matches", "players", "stints", "actions")) {
      Set<List<String>> schemas = new HashSet<>();
      for (Path file : snapshot(workspace).files(table)) {
        List<String> schema = new ArrayList<>();
        Parquet.forEachRow(
            "DESCRIBE FROM " + Parquet.scan(List.of(file)),
            row -> schema.add(row.getString(1) + " " + row.getString(2)));
        schemas.add(schema);
      }
      assertThat(schemas).as(table).hasSize(1);
    }
    assertThat(workspace.matches())
        .extracting(match -> match.details().lacksQualifiers())
        .containsExactly(true, true, true, false);
  }

  @Test
  void matchesWithoutASeasonJoinTheOneThatFollowsWithoutABreak() throws IOException {
    for (int week : List.of(9, 10)) {
      Path folder = released();
      Match next = Fixtures.events(week, 9);
      MatchSheet named = next.sheet().withDetails(next.sheet().details().withSeason("2024/2025"));
      Importer.store(folder, List.of(new Match(named, next.tracking(), next.actions(), List.of())));

      // The last stored match is in week 3, so the pause is of 42 days or of 49.
      assertThat(Workspace.open(folder, Progress.SILENT).matches().subList(0, 3))
          .extracting(match -> match.details().season())
          .containsOnly(week == 9 ? "2024/2025" : "");
    }
  }

  @Test
  void survivesBeingKilledOnTheWay() throws Exception {
    Path folder = released();
    String manifest = Files.readString(folder.resolve(Folder.MANIFEST), UTF_8);
    long files = countFiles(folder);
    Process migrating =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                StuckMigration.class.getName(),
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      assertThat(migrating.inputReader(UTF_8).readLine()).isEqualTo("staged");
    } finally {
      migrating.destroyForcibly().waitFor();
    }

    assertThat(countFiles(folder)).isGreaterThan(files);
    assertThat(folder.resolve(Folder.MANIFEST)).hasContent(manifest);
    assertWhole(Workspace.open(folder, Progress.SILENT));
    assertThat(Check.of(folder, Progress.SILENT).damage()).isEmpty();
  }

  /** Stops at the worst moment: it holds the lock, has written every file and has not committed. */
  static final class StuckMigration {
    public static void main(String[] arguments) {
      new LocalFolder(Path.of(arguments[0]))
          .commit(
              old -> {
                Manifest migrated = new Migration().applyTo(old);
                System.out.println("staged");
                LockSupport.parkNanos(Duration.ofMinutes(1).toNanos());
                return migrated;
              });
    }
  }

  private static long countFiles(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.count();
    }
  }

  @Test
  void readsAFolderThatItMayNotWrite() throws IOException {
    Path folder = released();
    long files = countFiles(folder);
    Workspace workspace =
        new Workspace(new ReadOnlyFolder(new LocalFolder(folder)), Progress.SILENT);

    assertWhole(workspace);
    assertThatThrownBy(() -> new Editor(workspace).remove(workspace.matches()))
        .hasMessageContaining("read-only");
    assertThat(countFiles(folder)).isEqualTo(files);
    assertThat(new LocalFolder(folder).manifest().version()).isEqualTo(1);
  }

  @Test
  void aCopyWithoutItsTablesIsRefusedAndLeftAsItIs() throws IOException {
    Path folder = released();
    Path tables = Files.move(folder.resolve("tables"), folder.resolve("elsewhere"));
    assertThatThrownBy(() -> Workspace.open(folder, Progress.SILENT))
        .hasMessageContaining("incomplete");

    Files.move(tables, folder.resolve("tables"));
    assertWhole(Workspace.open(folder, Progress.SILENT));
  }

  @Test
  void earlierDamageCostsOnlyTheMatchesInThatFile() throws IOException {
    Path folder = released();
    LocalFolder files = new LocalFolder(folder);
    Files.write(files.resolve(files.manifest().files("actions").get(1)), new byte[] {'P', 'A'});

    assertThat(Check.of(folder, Progress.SILENT).damage())
        .singleElement()
        .satisfies(
            damage ->
                assertThat(damage.matches()).extracting(MatchId::id).containsExactly("2", "3"));
    Workspace workspace = Workspace.open(folder, Progress.SILENT);
    assertThat(workspace.actions(workspace.matches().get(0))).isNotEmpty();
  }
}
