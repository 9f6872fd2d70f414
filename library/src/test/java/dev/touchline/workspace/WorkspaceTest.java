package dev.touchline.workspace;

import static dev.touchline.workspace.Fixtures.events;
import static dev.touchline.workspace.Fixtures.tracking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.store.DataFile;
import dev.touchline.store.Parquet;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
  @TempDir Path folder;
  private final AtomicInteger computed = new AtomicInteger();

  record Leg(Side side, PlayerId player, List<Interval> stints, List<Double> values) {}

  record Result(
      int actions,
      double missing,
      Leg absent,
      Leg present,
      List<Leg> legs,
      List<List<String>> words) {}

  record Saved(String name, double x) {}

  @Test
  void givesBackExactlyWhatWasStored() {
    Path awkward = folder.resolve("it's [a]=b *");
    List<Match> stored = List.of(withGapsInTheBall(tracking(1, 1)), events(2, 2), events(3, 3));
    Importer.store(awkward, stored);

    Workspace workspace = Workspace.open(awkward, Progress.SILENT);
    assertThat(workspace.matches()).isEqualTo(stored.stream().map(Match::sheet).toList());
    for (Match match : stored) {
      assertThat(workspace.actions(match.sheet())).isEqualTo(match.actions());
      assertThat(workspace.tracking(match.sheet()))
          .usingRecursiveComparison()
          .isEqualTo(match.tracking());
    }
  }

  private static Match withGapsInTheBall(Match match) {
    TrackedPeriod half = match.tracking().periods().get(0);
    Track.Builder ball = new Track.Builder();
    ball.set(1, 0, 0);
    ball.set(7, -52.5, 34);
    ball.markEstimated(7);
    TrackedPeriod changed =
        new TrackedPeriod(
            1,
            half.clock(),
            ball.build(half.clock().frames()),
            half.players(),
            half.homeAttacks(),
            half.keepers(),
            half.possessions(),
            List.of(new Interval(1, 3, 9)));
    Tracking tracking = new Tracking(List.of(changed, match.tracking().periods().get(1)));
    return new Match(match.sheet(), tracking, List.of(), match.notes());
  }

  @Test
  void keepsAResultUntilItsMatchOrRecipeChanges() {
    Importer.store(folder, List.of(events(1, 1), events(2, 2)));
    List<Result> first = results("a");
    assertThat(results("a")).isEqualTo(first);
    assertThat(computed).hasValue(2);

    Match corrected = events(2, 9);
    Importer.store(folder, List.of(corrected));
    assertThat(results("a").get(1).actions()).isEqualTo(corrected.actions().size());
    assertThat(computed).hasValue(3);
    String table =
        open().snapshot().manifest().tables().keySet().stream()
            .filter(name -> name.startsWith("kept_result"))
            .findFirst()
            .orElseThrow();
    assertThat(liveRows(table)).isEqualTo(2);

    results("b");
    results("a");
    assertThat(computed).hasValue(5);
  }

  @Test
  void aNewVersionOfAnAlgorithmReplacesTheOldOnesResults() {
    Importer.store(folder, List.of(events(1, 1)));
    Workspace workspace = open();
    for (int version : List.of(1, 2)) {
      assertThat(
              workspace.kept(
                  new Kept<>("one", version, Saved.class),
                  workspace.matches(),
                  match -> new Saved("", version)))
          .containsExactly(new Saved("", version));
    }
    assertThat(open().snapshot().manifest().tables().keySet())
        .filteredOn(table -> table.startsWith("kept_one"))
        .hasSize(1);
  }

  @Test
  void anInputThatHidesItsContentsCannotKeyAResult() {
    assertThatThrownBy(() -> new Kept<>("one", 1, Saved.class).given(List.of(new double[] {1})))
        .isInstanceOf(IllegalArgumentException.class);
  }

  private List<Result> results(String recipe) {
    Workspace workspace = open();
    return workspace.keptFromActions(
        new Kept<>("result", 1, Result.class).given(recipe),
        workspace.matches(),
        (match, actions) -> {
          computed.incrementAndGet();
          List<Leg> legs =
              match.home().squad().stream()
                  .map(
                      player ->
                          new Leg(
                              Side.HOME, player.id(), player.onPitch(), List.of(0.1, Double.NaN)))
                  .toList();
          return new Result(
              actions.size(),
              Double.NaN,
              null,
              legs.get(0),
              legs,
              List.of(List.of(), List.of("Łódź", "")));
        });
  }

  @Test
  void anOpenWorkspaceIsUndisturbedByAReplacement() {
    Match original = events(1, 1);
    Importer.store(folder, List.of(original));
    Workspace before = open();
    Importer.store(folder, List.of(events(1, 2)));

    assertThat(before.actions(original.sheet())).isEqualTo(original.actions());
    assertThat(before.isCurrent()).isFalse();
  }

  @Test
  void liveFilesHoldOnlyLiveRowsAndStayFew() {
    List<Match> season = IntStream.rangeClosed(1, 19).mapToObj(id -> events(id, id)).toList();
    season.forEach(match -> Importer.store(folder, List.of(match)));
    Match corrected = events(3, 99);
    Importer.store(folder, List.of(corrected));

    Workspace workspace = open();
    int actions = season.stream().mapToInt(match -> match.actions().size()).sum();
    assertThat(liveRows("actions"))
        .isEqualTo(actions - season.get(2).actions().size() + corrected.actions().size());
    assertThat(workspace.snapshot().files("actions")).hasSizeLessThan(8);
    assertThat(workspace.matches().get(3)).isEqualTo(season.get(3).sheet());
    assertThat(workspace.actions(corrected.sheet())).isEqualTo(corrected.actions());
  }

  @Test
  void sweepsOnlyItsOwnUnlistedFilesOnceTheyAreOld() throws IOException {
    Importer.store(folder, List.of(events(1, 1)));
    Path live = open().snapshot().files("matches").get(0);
    Path abandoned = Files.copy(live, live.resolveSibling(DataFile.newStem() + ".parquet"));
    Path beingStaged = Files.copy(live, live.resolveSibling(DataFile.newStem() + ".parquet"));
    Path usersOwn = Files.copy(live, live.resolveSibling("mine.parquet"));
    for (Path file : List.of(live, abandoned, usersOwn)) {
      Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
    }
    Importer.store(folder, List.of(events(2, 2)));

    assertThat(abandoned).doesNotExist();
    assertThat(List.of(live, beingStaged, usersOwn)).allMatch(Files::exists);
  }

  @Test
  void replacesASavedTableWhole() {
    SavedTable<Saved> table = new SavedTable<>("saved", Saved.class);
    Workspace workspace = Workspace.openOrCreate(folder, Progress.SILENT);
    workspace.save(table, List.of(new Saved("old", 1)));
    List<Saved> rows = List.of(new Saved("b", 2), new Saved("a", 3));
    workspace.save(table, rows);

    assertThat(workspace.load(table)).isEqualTo(rows);
    assertThat(workspace.isCurrent()).isTrue();
    assertThat(open().load(table)).isEqualTo(rows);
  }

  @Test
  void refusesANewerFormat() throws IOException {
    Files.writeString(folder.resolve("manifest.json"), "{\"format_version\": 3, \"revision\": 1}");
    assertThatThrownBy(() -> Importer.store(folder, List.of(events(1, 1))))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("format version 3");
    assertThat(folder.resolve("tables")).doesNotExist();
  }

  @Test
  void doesNotStartAfreshOverTablesThatLostTheirManifest() throws IOException {
    Importer.store(folder, List.of(events(1, 1)));
    Files.delete(folder.resolve("manifest.json"));
    assertThatThrownBy(() -> Importer.store(folder, List.of(events(2, 2))))
        .hasMessageContaining("no manifest.json");
  }

  private Workspace open() {
    return Workspace.open(folder, Progress.SILENT);
  }

  private int liveRows(String table) {
    AtomicInteger rows = new AtomicInteger();
    Parquet.forEachRow(
        "SELECT count(*) FROM " + Parquet.scan(open().snapshot().files(table)),
        row -> rows.set(row.getInt(1)));
    return rows.get();
  }
}
