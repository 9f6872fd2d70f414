package dev.touchline.ingest;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.revision.Renaming;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.Remote;
import dev.touchline.vendor.Delivery;
import dev.touchline.vendor.Survey;
import dev.touchline.vendor.VendorFiles;
import dev.touchline.vendor.source.Storage;
import dev.touchline.workspace.Fixtures;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * However whole, partial, renamed and repeated deliveries come, a workspace ends as if it had been
 * given the best delivery of each match and no other. Set the property "seeds" for a longer run.
 */
class DeliveriesPropertyTest {
  @TempDir static Path root;

  private static final List<Path> BEST = new ArrayList<>();
  private static final List<Path> ALL = new ArrayList<>();
  private static Set<String> expected;

  @BeforeAll
  static void writeDeliveries() throws IOException {
    Deliveries files = new Deliveries(root);
    for (int id = 1; id <= 2; id++) {
      Match match = Fixtures.match(id, id, "Northfield", id == 1 ? "Eastmere" : "Southwick");
      Match half = Deliveries.firstHalf(match);
      BEST.add(files.statsBomb(match));
      ALL.add(files.statsBomb(half));
      ALL.add(files.eventsAlone(match, "" + id));
      ALL.add(files.eventsAlone(half, "" + id));
      ALL.add(files.eventsAlone(match, id + " (1)"));
      ALL.add(files.eventsAlone(match, "" + (3 - id)));

      Match tracked = Fixtures.match(id + 2, id + 2, "Southwick", "Highmoor");
      BEST.add(files.table(tracked, "match1"));
      ALL.add(files.table(Deliveries.firstHalf(tracked), "match1"));
      ALL.add(files.table(Deliveries.firstHalf(tracked), "half"));
      ALL.add(files.table(tracked, "copy" + id));
    }
    ALL.addAll(BEST);
    importHere(root.resolve("best"), BEST);
    expected = contents(root.resolve("best"));
    assertThat(expected).hasSize(4);
  }

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anySequenceEndsAsTheBestDeliveriesAlone(int seed) {
    Random random = new Random(seed);
    Path workspace = root.resolve("sequence" + seed);
    List<Path> sequence = sequence(random);
    for (int from = 0, until; from < sequence.size(); from = until) {
      until = Math.min(sequence.size(), from + 1 + random.nextInt(3));
      importHere(workspace, sequence.subList(from, until));
    }

    assertThat(contents(workspace))
        .as("after " + sequence.stream().map(root::relativize).toList())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aClusterDecidesAsOneMachineDoes(int seed) throws IOException {
    List<Path> sequence = sequence(new Random(~seed));
    Path alone = root.resolve("alone" + seed);
    Path cluster = root.resolve("cluster" + seed);
    for (List<Path> job : List.of(sequence.subList(0, 3), sequence.subList(3, sequence.size()))) {
      assertThat(importOnCluster(cluster, job).describe())
          .isEqualTo(importHere(alone, job).describe());
    }

    assertThat(Workspace.open(cluster, Progress.SILENT).matches())
        .isEqualTo(Workspace.open(alone, Progress.SILENT).matches());
    assertThat(contents(cluster)).isEqualTo(expected);
  }

  private static List<Path> sequence(Random random) {
    List<Path> sequence = new ArrayList<>(BEST);
    random.ints(9, 0, ALL.size()).mapToObj(ALL::get).forEach(sequence::add);
    Collections.shuffle(sequence, random);
    return sequence;
  }

  private static ImportSummary importHere(Path workspace, List<Path> files) {
    return Importer.run(workspace, VendorFiles.survey(files), Progress.SILENT);
  }

  /** In waves of two tasks, with two deliveries to a task. */
  private static ImportSummary importOnCluster(Path workspace, List<Path> files)
      throws IOException {
    Survey survey = VendorFiles.survey(files);
    Driver driver = Driver.onDisk(workspace);
    List<Delivery> unread = driver.unread(survey, false, Storage.DISK);
    List<Consignment> wave = new ArrayList<>();
    for (int first = 0; first < unread.size(); first += 2) {
      Worker worker = new Worker(new Share(workspace), Files.createTempDirectory(root, "scratch"));
      List<Delivery> task = unread.subList(first, Math.min(unread.size(), first + 2));
      wave.add(worker.read(task, false, Storage.DISK));
      if (wave.size() == 2) {
        driver.commit(wave);
        wave.clear();
      }
    }
    driver.commit(wave);
    return driver.finishImport(survey, false, Storage.DISK);
  }

  /** All that is known of each match but its id, since of two namesakes the first keeps that. */
  private static Set<String> contents(Path folder) {
    Workspace workspace = Workspace.open(folder, Progress.SILENT);
    Set<String> contents = new TreeSet<>();
    for (MatchSheet sheet : workspace.matches()) {
      Match stored =
          new Match(sheet, workspace.tracking(sheet), workspace.actions(sheet), List.of());
      Match match = Renaming.of(stored, new MatchId(sheet.id().vendor(), "any"));
      assertThat(
              contents.add(
                  match.sheet().title() + " " + match.sheet().date() + " " + Fingerprint.of(match)))
          .isTrue();
    }
    assertThat(workspace.feeds()).hasSameSizeAs(contents);
    return contents;
  }

  private record Share(Path folder) implements Remote {
    @Override
    public boolean exists(String file) {
      return Files.exists(folder.resolve(file));
    }

    @Override
    public long size(String file) throws IOException {
      return Files.size(folder.resolve(file));
    }

    @Override
    public void download(String file, Path target) throws IOException {
      copy(folder.resolve(file), target);
    }

    @Override
    public void upload(Path source, String file) throws IOException {
      copy(source, folder.resolve(file));
    }

    @Override
    public void rename(String file, String target) throws IOException {
      Files.move(folder.resolve(file), folder.resolve(target), REPLACE_EXISTING);
    }

    private static void copy(Path source, Path target) throws IOException {
      Files.createDirectories(target.getParent());
      Files.copy(source, target, REPLACE_EXISTING);
    }
  }
}
