package dev.touchline.ingest;

import static dev.touchline.workspace.Fixtures.deliver;
import static dev.touchline.workspace.Fixtures.delivery;
import static dev.touchline.workspace.Fixtures.events;
import static dev.touchline.workspace.Fixtures.snapshot;
import static dev.touchline.workspace.Fixtures.tracking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.RefusedException;
import dev.touchline.store.Manifest;
import dev.touchline.store.SheetTables;
import dev.touchline.workspace.Fixtures;
import dev.touchline.workspace.ImportSummary;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImporterTest {
  @TempDir Path folder;
  private Path workspace;
  private Path first;
  private Path second;

  @BeforeEach
  void makeFiles() throws IOException {
    workspace = folder.resolve("workspace");
    first = Files.writeString(folder.resolve("first.json"), "1");
    second = Files.writeString(folder.resolve("second.json"), "2");
  }

  @Test
  void doesNotReadAnUnchangedFileAgain() {
    deliver(workspace, delivery(first, events(1, 1), tracking(2, 2)));
    Manifest before = snapshot(open()).manifest();

    ImportSummary again = deliver(workspace, delivery(first, sink -> fail("read again")));

    assertThat(again.unchanged()).isEqualTo(2);
    assertThat(snapshot(open()).manifest()).isEqualTo(before);
  }

  @Test
  void replacesOnlyTheMatchThatWasCorrected() throws IOException {
    deliver(workspace, delivery(first, tracking(1, 1), tracking(2, 2)));
    Files.writeString(first, "corrected");
    Match corrected = tracking(2, 7);

    ImportSummary summary = deliver(workspace, delivery(first, tracking(1, 1), corrected));

    assertThat(List.of(summary.added(), summary.replaced(), summary.unchanged()))
        .containsExactly(0, 1, 1);
    assertThat(open().tracking(corrected.sheet()))
        .usingRecursiveComparison()
        .isEqualTo(corrected.tracking());
    assertThat(snapshot(open()).files("tracks")).hasSize(2);
  }

  @Test
  void goesBackToAnEarlierFileWhenAskedTo() {
    Match original = events(1, 1);
    deliver(workspace, delivery(first, original));
    deliver(workspace, delivery(second, corrected(events(1, 1))));
    deliver(workspace, delivery(first, original));

    assertThat(open().actions(original.sheet())).isEqualTo(original.actions());
  }

  @Test
  void twoFilesThatDisagreeAboutAMatchDoNotSilentlyOverwrite() {
    Match kept = events(1, 1);
    ImportSummary summary =
        deliver(workspace, delivery(first, kept), delivery(second, corrected(events(1, 1))));

    assertThat(summary.refusals())
        .singleElement()
        .asString()
        .contains("second.json: match 1 is also in", "first.json");
    assertThat(open().actions(kept.sheet())).isEqualTo(kept.actions());
  }

  @Test
  void anotherMatchUnderAStoredIdDoesNotReplaceIt() {
    Match stored = events(1, 1);
    deliver(workspace, delivery(first, stored));
    Match other = Fixtures.match(1, 5, 2, "Southwick", "Highmoor");

    assertThat(deliver(workspace, delivery(second, other)).refusals()).isEmpty();
    assertThat(open().matches()).contains(stored.sheet());
    assertThat(open().matches()).extracting(match -> match.id().id()).containsExactly("1", "1~2");
  }

  @Test
  void aRefusedFileLosesNothing() {
    Match stored = events(1, 1);
    deliver(workspace, delivery(first, stored));

    ImportSummary summary =
        deliver(
            workspace,
            delivery(
                folder.resolve("cut.json"),
                sink -> {
                  throw new RefusedException("cut.json ends early");
                }),
            delivery(second, events(2, 2)));

    assertThat(summary.refusals()).hasSize(1);
    assertThat(open().matches()).hasSize(2).contains(stored.sheet());
  }

  @Test
  void aWriteThatFailsLeavesTheWorkspaceAsItWas() throws IOException {
    deliver(workspace, delivery(first, events(1, 1)));
    Files.writeString(workspace.resolve("tables/possessions"), "in the way of the folder");

    assertThatThrownBy(() -> deliver(workspace, delivery(second, tracking(2, 2))))
        .isInstanceOf(WorkspaceException.class);
    assertThat(open().matches()).containsExactly(events(1, 1).sheet());
  }

  @Test
  void importsThatRunAtOnceLoseAndRepeatNothing() {
    IntStream.range(0, 6)
        .parallel()
        .forEach(
            run ->
                deliver(
                    workspace,
                    delivery(
                        first.resolveSibling("run" + run), events(run + 1, run), events(50, 50))));

    assertThat(SheetTables.MATCHES.readAll(snapshot(open())).values())
        .hasSize(7)
        .allMatch(rows -> rows.size() == 1);
  }

  private static Match corrected(Match feed) {
    List<Action> actions = new ArrayList<>(feed.actions());
    actions.set(5, actions.get(5).withResult(Action.Result.UNKNOWN));
    return new Match(feed.sheet(), feed.tracking(), actions, feed.notes());
  }

  private Workspace open() {
    return Workspace.open(workspace, Progress.SILENT);
  }
}
