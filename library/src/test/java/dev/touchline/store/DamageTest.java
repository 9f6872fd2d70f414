package dev.touchline.store;

import static dev.touchline.workspace.Fixtures.deliver;
import static dev.touchline.workspace.Fixtures.delivery;
import static dev.touchline.workspace.Fixtures.events;
import static dev.touchline.workspace.Fixtures.snapshot;
import static dev.touchline.workspace.Fixtures.tracking;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Delivery;
import dev.touchline.workspace.Check;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Kept;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
  private static final Match FIRST = events(1, 1);
  private static final Match SECOND = events(2, 2);
  private static final Kept<Count> COUNT = new Kept<>("count", 1, Count.class);

  @TempDir Path files;
  private Path folder;

  record Count(int actions) {}

  /** The ways in which a file goes bad. */
  enum Harm {
    CUT,
    DELETED,
    FLIPPED;

    void doTo(Path file) throws IOException {
      byte[] bytes = Files.readAllBytes(file);
      bytes[bytes.length / 3] ^= 1;
      switch (this) {
        case CUT -> Files.write(file, Arrays.copyOf(bytes, bytes.length / 3));
        case DELETED -> Files.delete(file);
        case FLIPPED -> Files.write(file, bytes);
      }
    }
  }

  @BeforeEach
  void chooseFolder() {
    folder = files.resolve("workspace");
  }

  private ImportSummary deliverAll(Match... matches) throws IOException {
    List<Delivery> deliveries = new ArrayList<>();
    for (Match match : matches) {
      Path file = files.resolve("match" + match.sheet().id().id());
      deliveries.add(delivery(Files.exists(file) ? file : Files.createFile(file), match));
    }
    return deliver(folder, deliveries.toArray(Delivery[]::new));
  }

  private Workspace open() {
    return Workspace.open(folder, Progress.SILENT);
  }

  private Path fileOf(String table) {
    return snapshot(open()).files(table).get(0);
  }

  private List<Damage> damage() {
    return Check.of(folder, Progress.SILENT).damage();
  }

  /** Reads everything that is stored of every feed. */
  private String everything() {
    Snapshot snapshot = snapshot(open());
    return StoredFeeds.read(snapshot, SheetTables.read(snapshot)).stream()
        .map(Fingerprint::of)
        .sorted()
        .collect(joining(" "));
  }

  @Test
  void anyTableIsNamedWithItsMatchesAndMendedByImportingAgain() throws IOException {
    Match[] matches = {FIRST, SECOND, tracking(3, 3)};
    deliverAll(matches);
    String sound = everything();
    List<String> tables = new ArrayList<>(snapshot(open()).manifest().tables().keySet());
    tables.removeIf(
        table -> table.equals(SourceTable.TABLE.name()) || table.startsWith(DataFile.KEPT_PREFIX));

    for (String table : tables) {
      Path file = fileOf(table);
      Harm.values()[tables.indexOf(table) % Harm.values().length].doTo(file);

      assertThatThrownBy(this::everything)
          .isInstanceOf(WorkspaceException.class)
          .hasMessageContainingAll(file.toString(), "matches", "3", "Import");
      assertThat(damage()).singleElement().matches(found -> file.endsWith(found.file()));
      assertThat(deliverAll(matches).refusals()).isEmpty();
      assertThat(damage()).as(table).isEmpty();
      assertThat(everything()).isEqualTo(sound);
    }
  }

  @Test
  void oneMatchOfADamagedFileIsMendedAndTheOtherStaysNamed() throws IOException {
    deliverAll(FIRST, SECOND);
    Harm.FLIPPED.doTo(fileOf("actions"));
    deliverAll(FIRST);

    assertThat(open().actions(FIRST.sheet())).hasSameSizeAs(FIRST.actions());
    assertThat(damage()).flatExtracting(Damage::matches).containsExactly(SECOND.sheet().id());
    assertThatThrownBy(() -> open().actions(SECOND.sheet())).hasMessageContaining("damaged");

    Check.discardDamage(folder);
    assertThat(damage()).isEmpty();
    assertThat(open().matches()).extracting(MatchSheet::id).containsExactly(FIRST.sheet().id());
  }

  @Test
  void aCacheRebuildsItself() throws IOException {
    Importer.store(folder, List.of(FIRST, SECOND));
    List<Count> sound = counts();
    for (Harm harm : Harm.values()) {
      harm.doTo(
          fileOf(
              snapshot(open()).manifest().tables().keySet().stream()
                  .filter(table -> table.startsWith("kept_count"))
                  .findFirst()
                  .orElseThrow()));
      assertThat(counts()).isEqualTo(sound);
      assertThat(damage()).isEmpty();
    }
  }

  private List<Count> counts() {
    Workspace workspace = open();
    return workspace.keptFromActions(
        COUNT, workspace.matches(), (match, actions) -> new Count(actions.size()));
  }

  @Test
  void aSeasonsSheetsAreReadOnlyWhenLookedAt() throws IOException {
    Importer.store(folder, List.of(FIRST));
    Harm.DELETED.doTo(fileOf("players"));
    Match nextYear = events(60, 2);
    Importer.store(folder, List.of(nextYear));

    List<MatchSheet> matches = open().matches();
    assertThat(matches.get(0).title()).isEqualTo(FIRST.sheet().title());
    assertThat(matches.get(1)).isEqualTo(nextYear.sheet());
    assertThatThrownBy(() -> matches.get(0).home().starters()).hasMessageContaining("is missing");
  }

  @Test
  void noFlippedBitOfTheManifestChangesWhatItSays() throws IOException {
    Importer.store(folder, List.of(FIRST));
    Path file = folder.resolve(Folder.MANIFEST);
    byte[] sound = Files.readAllBytes(file);
    Manifest manifest = ManifestFile.read(sound, file);
    for (int at = 0; at < sound.length; at++) {
      byte[] flipped = sound.clone();
      flipped[at] ^= (byte) (1 << (at % 8));
      try {
        assertThat(ManifestFile.read(flipped, file)).isEqualTo(manifest);
      } catch (RefusedException refusal) {
        assertThat(refusal).hasMessageContaining(file.toString());
      }
    }
    assertThat(folder.resolve(Folder.SPARE_MANIFEST)).hasBinaryContent(sound);
  }
}
