package dev.touchline.workspace;

import static dev.touchline.workspace.Fixtures.events;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.feed.Match;
import dev.touchline.history.Corrections;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.simulation.SecondVendor;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTest {
  private static final Match FIRST = events(1, 1);
  private static final Match SECOND = events(2, 2);
  private static final TeamId TEAM = FIRST.sheet().home().id();
  private static final PlayerId PLAYER = FIRST.sheet().home().squad().get(3).id();
  private static final LocalDate DAY = LocalDate.of(2025, 6, 1);

  @TempDir Path folder;

  record Title(String text) {}

  @BeforeEach
  void store() {
    Importer.store(folder, List.of(FIRST, SECOND));
  }

  private Workspace open() {
    return Workspace.open(folder, Progress.SILENT);
  }

  private Editor editor() {
    return new Editor(open());
  }

  @Test
  void correctionsReachTheSheetsAndSurviveAReplacement() {
    List<MatchSheet> first = List.of(FIRST.sheet());
    editor()
        .apply(
            Edit.name(TEAM, " Łódź "),
            Edit.name(PLAYER, "Ada"),
            Edit.date(FIRST.sheet(), DAY),
            Edit.season(first, "2025"),
            Edit.competition(first, "Cup"),
            Edit.round(first, "Final"),
            Edit.neutral(first, true),
            Edit.positions(PLAYER, List.of(Position.LEFT_BACK, Position.GOALKEEPER)),
            Edit.absence(PLAYER, DAY, DAY.plusDays(2), "ankle"),
            Edit.note(TEAM, "<b>Long</b> throws"));
    Importer.store(folder, List.of(events(1, 7)));

    Workspace workspace = open();
    MatchSheet moved = workspace.matches().get(1);
    assertThat(moved.id()).isEqualTo(FIRST.sheet().id());
    assertThat(moved.kickOff()).isEqualTo("2025-06-01T15:00:00Z");
    assertThat(List.of(moved.competition(), moved.details().season(), moved.details().round()))
        .containsExactly("Cup", "2025", "Final");
    assertThat(moved.details().neutral()).isTrue();
    assertThat(workspace.matches()).allMatch(match -> match.home().name().equals("Łódź"));
    assertThat(moved.home().find(PLAYER).orElseThrow().name()).isEqualTo("Ada");
    Corrections corrections = workspace.corrections();
    assertThat(corrections.positionsOf(PLAYER))
        .containsExactly(Position.LEFT_BACK, Position.GOALKEEPER);
    assertThat(corrections.absencesOn(DAY.plusDays(2))).hasSize(1);
    assertThat(corrections.absencesOn(DAY.plusDays(3))).isEmpty();
    assertThat(corrections.notesOn(TEAM)).containsExactly("<b>Long</b> throws");
  }

  @Test
  void undoingBringsBackWhatWasThereAndNoKeptResultIsStale() {
    List<String> titles = new ArrayList<>(List.of(keptTitle()));
    for (String name : List.of("One", "Two", "Two")) {
      editor().apply(Edit.name(TEAM, name));
    }
    titles.add(keptTitle());
    editor().undo(List.of(2));
    titles.add(keptTitle());
    editor().undo(List.of(1));
    titles.add(keptTitle());

    assertThat(titles).containsExactly("Northfield", "Two", "One", "Northfield");
    assertThatThrownBy(() -> editor().undo(List.of(1))).hasMessageContaining("No correction");
  }

  private String keptTitle() {
    Workspace workspace = open();
    return workspace
        .kept(
            new Kept<>("title", 1, Title.class),
            workspace.matches(),
            match -> new Title(match.home().name()))
        .get(0)
        .text();
  }

  @Test
  void aCorrectionFollowsAPlayerToASecondVendorsId() {
    Match both = Fixtures.match(5, 5, "Northfield", "Eastmere");
    Match logged = new SecondVendor(3, 5).eventsOf(both);
    Importer.store(folder, List.of(logged));
    PlayerId loggedAs = logged.sheet().home().squad().get(3).id();
    editor().apply(Edit.name(loggedAs, "Ada"), Edit.season(List.of(logged.sheet()), "2025"));
    Importer.store(folder, List.of(Fixtures.tracking(5, 5)));

    MatchSheet joined = open().matches().get(2);
    assertThat(joined.hasTracking() && joined.hasEvents()).isTrue();
    assertThat(joined.details().season()).isEqualTo("2025");
    assertThat(joined.home().find(PLAYER).orElseThrow().name()).isEqualTo("Ada");

    editor().remove(List.of(joined));
    assertThat(open().feeds()).hasSize(2);
    assertThat(open().snapshot().files("tracks")).isEmpty();
    assertThat(editor().corrections()).extracting(Correction::value).containsExactly("Ada");
  }

  @Test
  void editsFromStaleViewsAllLast() {
    Editor one = editor();
    Editor other = editor();
    one.apply(Edit.note(TEAM, "a"));
    other.apply(Edit.note(TEAM, "b"));
    assertThat(open().corrections().notesOn(TEAM)).containsExactly("a", "b");
  }

  @Test
  void refusesWhatCannotBeMeant() {
    assertThatThrownBy(() -> Edit.name(TEAM, " ")).isInstanceOf(RefusedException.class);
    assertThatThrownBy(() -> Edit.name(PLAYER, "x".repeat(500_000))).hasMessageContaining("200");
    assertThatThrownBy(() -> Edit.absence(PLAYER, DAY, DAY.minusDays(1), ""))
        .hasMessageContaining("before it begins");
    assertThatThrownBy(() -> Edit.date(FIRST.sheet(), LocalDate.of(24, 3, 2)))
        .hasMessageContaining("years");
  }
}
