package dev.touchline.lineup;

import static dev.touchline.teamwork.SimulatedSeason.HISTORY;
import static dev.touchline.teamwork.SimulatedSeason.NORTHFIELD;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.history.Squad;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.SimulatedSeason;
import dev.touchline.teamwork.chemistry.Chemistry;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SelectorTest {
  private static final Chemistry CHEMISTRY =
      new Chemistry(HISTORY.matches(), SimulatedSeason::moves);

  private final Selector free = selector(null, Set.of(), Set.of());

  @Test
  void formationsAreReadAsSidedPosts() {
    assertThat(posts("4-2-3-1")).isEqualTo("G | LB CB CB RB | DM DM | LW AM RW | S");
    assertThat(posts("442")).isEqualTo("G | LB CB CB RB | LW CM CM RW | S S");
    assertThat(posts("4-3-3")).isEqualTo("G | LB CB CB RB | CM CM CM | LW S RW");
    assertThat(posts("3-4-2-1")).isEqualTo("G | CB CB CB | LWB CM CM RWB | AM AM | S");
    assertThat(posts("5-3-2")).isEqualTo("G | LWB CB CB CB RWB | CM CM CM | S S");
    for (String name : List.of("4-4-4", "2-5-3", "", "four", "4-6-0")) {
      assertThatThrownBy(() -> FormationPosts.posts(name)).isInstanceOf(RefusedException.class);
    }
  }

  @Test
  void inANamedFormationFullBacksAndWingersStandOnTheSideWhereTheyPlay() {
    Squad squad = new Squad(HISTORY.of(NORTHFIELD));

    List<Pick> wide =
        selector("4-3-3", Set.of(), Set.of()).best().picks().stream()
            .filter(pick -> pick.position().matches("(left|right).*"))
            .toList();

    assertThat(wide).hasSize(4).noneMatch(Pick::standIn);
    for (Pick pick : wide) {
      double towardsHisSide = pick.position().startsWith("left") ? 1 : -1;
      assertThat(towardsHisSide * squad.get(pick.player().id()).whereabouts().centre().y())
          .isGreaterThan(5);
      assertThat(towardsHisSide * pick.place().y()).isPositive();
    }
  }

  @Test
  void withoutALeftBackOnePlayerStandsInAndIsMarked() {
    Set<PlayerId> leftBacks =
        new PlayedPositions(HISTORY.of(NORTHFIELD)).regulars(Post.LEFT_BACK).keySet();

    Lineup side = selector("4-3-3", leftBacks, Set.of()).best();

    assertThat(side.players()).doesNotContainAnyElementsOf(leftBacks);
    assertThat(side.picks())
        .filteredOn(Pick::standIn)
        .extracting(Pick::position)
        .containsExactly("left back");
  }

  @Test
  void theCheapestSwapIsAmongTheAlternativesAndLockingItsPlayerInCostsNoMore() {
    Lineup swap = free.swaps().get(0);

    Lineup locked = selector(null, Set.of(), Set.of(swap.in().get(0).id())).best();

    assertThat(
            free.best(200).stream()
                .filter(side -> side.in().size() == 1)
                .findFirst()
                .orElseThrow()
                .value())
        .isCloseTo(swap.value(), within(1e-9));
    assertThat(locked.players()).contains(swap.in().get(0).id());
    assertThat(locked.value()).isBetween(swap.value() - 1e-9, free.best().value());
  }

  @Test
  void oneChangeUndoesASwap() {
    List<Lineup> swaps = free.swaps();
    Lineup worst = swaps.get(swaps.size() - 1);

    List<Lineup> changes = free.changesTo(worst.players(), 2);

    assertThat(changes).extracting(side -> side.in().size()).containsExactly(0, 1);
    assertThat(changes.get(1).in()).isEqualTo(worst.out());
    assertThat(changes.get(1).gain()).isCloseTo(-worst.gain(), within(1e-9));
  }

  @Test
  void aPositionsCoverIsTheBestSideWithItsPlayerOut() {
    for (PositionStrength standing : free.standings()) {
      standing
          .without()
          .ifPresent(
              side ->
                  assertThat(side.players())
                      .isEqualTo(
                          selector(null, Set.of(standing.pick().player().id()), Set.of())
                              .best()
                              .players()));
    }
    assertThat(free.standings())
        .filteredOn(standing -> standing.without().isPresent())
        .hasSizeGreaterThan(9);
  }

  private static Selector selector(String formation, Set<PlayerId> out, Set<PlayerId> in) {
    return new Selector(
        Brief.of(NORTHFIELD, Objective.PAIRS, formation, out, in),
        HISTORY,
        OutcomeWeights.DEFAULT,
        () -> CHEMISTRY);
  }

  private static String posts(String formation) {
    return FormationPosts.posts(formation).stream()
        .map(
            row ->
                row.stream()
                    .map(post -> post.name().replaceAll("([A-Z])[A-Z]*_?", "$1"))
                    .collect(joining(" ")))
        .collect(joining(" | "));
  }
}
