package dev.touchline.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.analysis.Studies;
import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.history.Scope;
import dev.touchline.ingest.Importer;
import dev.touchline.join.IdMapping;
import dev.touchline.join.Link;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import dev.touchline.store.NewFeed;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoinTest {
  private static final SecondVendor SHIFTED = new SecondVendor(7.3, 2712.5);
  private static final List<Match> PLAYED =
      new League(2, 5, 400, 11)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();

  @TempDir Path folder;

  record Count(int actions, String homeTeam) {}

  private static Match tracking(int index) {
    return NewFeed.split(PLAYED.get(index)).get(0);
  }

  private static Match events(int index) {
    return SHIFTED.eventsOf(PLAYED.get(index));
  }

  private Workspace store(Match... feeds) {
    Importer.store(folder, List.of(feeds));
    return Workspace.open(folder, Progress.SILENT);
  }

  private static Count count(Workspace workspace, int index) {
    return workspace
        .keptFromActions(
            new Kept<>("counts", 1, Count.class),
            workspace.matches(),
            (sheet, actions) -> new Count(actions.size(), sheet.home().id().id()))
        .get(index);
  }

  @Test
  void aRoundPlayedAtOneTimeJoinsUpWithOtherIdsAndClocks() {
    Workspace workspace =
        store(events(2), tracking(0), events(0), tracking(1), tracking(2), events(1));

    assertThat(workspace.matches()).hasSize(3);
    for (int index = 0; index < 3; index++) {
      Match truth = PLAYED.get(index);
      MatchSheet sheet = workspace.matches().get(index);
      assertThat(sheet.hasTracking() && sheet.hasEvents()).isTrue();
      assertThat(workspace.idsOf(sheet))
          .containsExactly(truth.sheet().id(), events(index).sheet().id());
      assertThat(sheet.home()).isEqualTo(truth.sheet().home());
      assertThat(sheet.incidents()).hasSameSizeAs(truth.sheet().incidents());
      List<Action> actions = workspace.actions(sheet);
      assertThat(actions).hasSameSizeAs(truth.actions());
      for (int number = 0; number < actions.size(); number++) {
        Action expected = truth.actions().get(number);
        assertThat(actions.get(number).seconds()).isCloseTo(expected.seconds(), within(0.2));
        assertThat(actions.get(number).withSeconds(expected.seconds())).isEqualTo(expected);
      }
    }
  }

  @Test
  void anotherMatchOfTheSameDayIsNotJoined() {
    assertThat(store(tracking(0), events(1), events(2)).matches())
        .hasSize(3)
        .noneMatch(sheet -> sheet.hasTracking() && sheet.hasEvents());
  }

  @Test
  void aTeamLinkedOnceKeepsItsIdsInMatchesWithOneFeedAndNothingIsStale() {
    TeamSheet team = PLAYED.get(0).sheet().home();
    int later =
        IntStream.range(3, 6)
            .filter(index -> PLAYED.get(index).sheet().involves(team.id()))
            .findFirst()
            .orElseThrow();
    Workspace before = store(events(0), events(later));
    assertThat(count(before, 0).homeTeam()).isNotEqualTo(team.id().id());

    Workspace workspace = store(tracking(0));
    MatchSheet eventsOnly = workspace.matches().get(1);
    Side side = eventsOnly.sideOf(team.id()).orElseThrow();
    assertThat(workspace.matches()).hasSize(2);
    assertThat(count(workspace, 0).homeTeam()).isEqualTo(team.id().id());
    assertThat(count(workspace, 1).homeTeam()).isEqualTo(eventsOnly.home().id().id());
    assertThat(workspace.actions(eventsOnly))
        .filteredOn(action -> action.side() == side && action.player() != null)
        .isNotEmpty()
        .allMatch(action -> team.find(action.player()).isPresent());
    assertThat(
            new Studies(workspace).of(Scope.ALL).names().team(events(0).sheet().home().id().id()))
        .isEqualTo(team.id());
  }

  @Test
  void aCorrectedFeedIsJoinedAfresh() {
    Workspace first = store(tracking(0), events(0));
    assertThat(first.link(first.matches().get(0)).orElseThrow().clocks().get(0).offset())
        .isCloseTo(-7.3, within(0.2));

    Workspace second = store(new SecondVendor(40, 0).eventsOf(PLAYED.get(0)));
    Link link = second.link(second.matches().get(0)).orElseThrow();
    assertThat(link.clocks().get(0).offset()).isCloseTo(-40, within(0.2));
    assertThat(link.clocks().get(1).offset()).isZero();
  }

  @Test
  void aSecondEventFeedOfOneMatchIsNotCountedAgain() {
    Workspace workspace = store(PLAYED.get(0), events(0));

    assertThat(workspace.matches()).hasSize(1);
    assertThat(workspace.actions(workspace.matches().get(0))).isEqualTo(PLAYED.get(0).actions());
    assertThat(workspace.notes().get(PLAYED.get(0).sheet().id()))
        .anyMatch(note -> note.detail().contains("kept but not used"));
  }

  @Test
  void theMappingJoinsWhatTheBallCannotAndCanBeTakenBack() {
    Workspace workspace = store(tracking(0), events(1));
    workspace.saveMapping(
        List.of(
            new IdMapping.Entry(
                IdMapping.Kind.MATCH, tracking(0).sheet().id().id(), events(1).sheet().id().id())));

    assertThat(workspace.matches()).hasSize(1);
    assertThat(workspace.notes().get(tracking(0).sheet().id()))
        .anyMatch(note -> note.kind() == Note.Kind.WARNING && note.detail().contains("clocks"));
    workspace.saveMapping(List.of());
    assertThat(workspace.matches()).hasSize(2);
  }
}
