package dev.touchline.analysis;

import static dev.touchline.analysis.SimulatedLeague.NORTHFIELD;
import static dev.touchline.analysis.SimulatedLeague.RIVALS;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.history.Teammate;
import dev.touchline.lineup.Advice;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.Substitutions;
import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.goals.PlayerTraits;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.FormationUse;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.lineup.squad.Versatility;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SelectorTest {
  private static Study study;
  private static TeamState team;
  private static Selector free;

  @BeforeAll
  static void play(@TempDir Path folder) {
    study = SimulatedLeague.study(folder, SimulatedLeague.MATCHES);
    team = study.lineups().state(NORTHFIELD);
    free = study.lineups().selector(Brief.of(NORTHFIELD));
  }

  /** Each side is valued by its terms, which share no arithmetic with the search. */
  @Test
  void noPlayableSideIsWorthMoreGoalsThanThePick() {
    Random random = new Random(1);
    List<Signing> more =
        Position.SIDED.stream()
            .skip(1)
            .map(
                at ->
                    signing(
                        at, at.label(), 0.1 * random.nextGaussian(), 0.1 * random.nextGaussian()))
            .toList();
    GoalValue goals = study.lineups().now().goals(NORTHFIELD, RIVALS).with(more);
    Selector selector =
        study.lineups().selector(Brief.of(NORTHFIELD).against(RIVALS).withPlayers(more, Set.of()));
    List<Candidate> pool = selector.available().stream().map(selector::candidate).toList();
    Lineup best = selector.best();
    List<Double> values = new ArrayList<>();
    for (FormationUse use : team.formations()) {
      fill(
          use, pool, new ArrayList<>(), side -> values.add(goals.model().goals(goals.terms(side))));
    }

    assertThat(values).hasSizeGreaterThan(100);
    assertThat(best.value()).isCloseTo(Collections.max(values), within(1e-9));
  }

  /** Players who share a position are tried in one order only. */
  private static void fill(
      FormationUse use,
      List<Candidate> pool,
      List<Candidate> side,
      Consumer<Arrangement> whenFull) {
    List<Position> positions = use.formation().positions();
    if (side.size() == positions.size()) {
      whenFull.accept(new Arrangement(use, side, 0, 0));
      return;
    }
    Position position = positions.get(side.size());
    int twin = positions.subList(0, side.size()).lastIndexOf(position);
    for (Candidate player : pool) {
      if (player.makeshiftAt(position) == 0
          && !side.contains(player)
          && (twin < 0 || side.get(twin).id().compareTo(player.id()) < 0)) {
        side.add(player);
        fill(use, pool, side, whenFull);
        side.remove(player);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Objective.class)
  void everyObjectivePicksTriedPlayersAtHomeInAShapeThatTheTeamUses(Objective objective) {
    for (TeamId each : study.teams()) {
      Arrangement side = study.lineups().selector(Brief.of(each).by(objective)).best().side();

      assertThat(study.lineups().state(each).formations()).contains(side.use());
      assertThat(side.ids()).doesNotHaveDuplicates().hasSize(11);
      assertThat(Pick.of(side)).noneMatch(Pick::standIn);
      assertThat(side.players())
          .filteredOn(Candidate::keepsGoal)
          .containsExactly(side.players().get(0));
    }
  }

  @Test
  void withoutALeftBackOnePlayerStandsInAndIsMarked() {
    Set<PlayerId> leftBacks = those(player -> player.versatility().isAtHome(Position.LEFT_BACK));

    Advice advice = selector("4-3-3", leftBacks, Set.of()).advice();

    assertThat(advice.best().players()).doesNotContainAnyElementsOf(leftBacks);
    assertThat(advice.best().picks())
        .filteredOn(Pick::standIn)
        .extracting(Pick::position)
        .containsExactly("left back");
    assertThat(advice.replacements()).anyMatch(change -> change.reason().endsWith("is ruled out"));
    assertThat(advice.best().goals().low()).isLessThan(advice.best().goals().value());
  }

  @Test
  void withoutAKeeperThereIsNeitherAPickNorALikelySide() {
    Set<PlayerId> keepers = those(Candidate::keepsGoal);
    String cause = "0 goalkeepers are available";

    assertThatThrownBy(() -> selector(null, keepers, Set.of()).best()).hasMessageContaining(cause);
    assertThatThrownBy(() -> study.lineups().predict(NORTHFIELD, List.of(), keepers, null))
        .hasMessageContaining(cause);
  }

  @Test
  void theCheapestSwapIsAmongTheAlternativesAndLockingItsPlayerInCostsNoMore() {
    Lineup swap =
        free.swaps().stream()
            .max(Comparator.comparing(Lineup::side, Arrangement.BEST_FIRST.reversed()))
            .orElseThrow();
    Lineup locked = selector(null, Set.of(), Set.of(swap.in().get(0).id())).best();

    assertThat(
            free.best(200).stream()
                .filter(side -> side.in().size() == 1)
                .findFirst()
                .orElseThrow()
                .value())
        .isCloseTo(swap.value(), within(1e-9));
    assertThat(swap.goals().value()).isCloseTo(swap.gain(), within(1e-9));
    assertThat(swap.isDistinct()).isFalse();
    assertThat(locked.players()).contains(swap.in().get(0).id());
    assertThat(locked.value()).isBetween(swap.value() - 1e-9, free.best().value());
  }

  @Test
  void oneChangeUndoesASwap() {
    Lineup swap = free.swaps().get(2);

    List<Lineup> changes = free.changesTo(swap.players(), 2);

    assertThat(changes).extracting(side -> side.in().size()).containsExactly(0, 1);
    assertThat(changes.get(1).in()).isEqualTo(swap.out());
    assertThat(changes.get(1).gain()).isCloseTo(-swap.gain(), within(1e-9));
  }

  @Test
  void aPositionsCoverIsTheBestSideWithItsPlayerOut() {
    assertThat(free.standings())
        .hasSize(11)
        .allSatisfy(
            standing ->
                assertThat(standing.without().orElseThrow().players())
                    .isEqualTo(free.without(standing.pick().player().id()).best().players()));
  }

  @Test
  void aSigningIsPickedOnlyIfGoodEnough() {
    assertThat(free.with(striker(1)).best().players()).contains(striker(1).candidate().id());
    assertThat(free.with(striker(-1)).best().value()).isCloseTo(free.best().value(), within(1e-9));
  }

  @Test
  void aSideThatTrailsBringsOnTheAttackerAndOneThatLeadsTheStopper() {
    Signing attacker = signing(Position.CENTRAL_MIDFIELDER, "attacker", 0.6, -0.5);
    Signing stopper = signing(Position.CENTRAL_MIDFIELDER, "stopper", -0.3, 0.8);
    Selector bench = free.with(attacker).with(stopper);
    IntFunction<List<Substitutions.Plan>> plans =
        lead ->
            new Substitutions(
                    bench, new Substitutions.State(75, lead, 1.3, 1.3), free.best().players())
                .best(1);

    assertThat(plans.apply(-1).get(1).on()).containsExactly(attacker.candidate().player());
    assertThat(plans.apply(1).get(1).on()).containsExactly(stopper.candidate().player());
    assertThat(plans.apply(-1).get(1).ending().points())
        .isGreaterThan(plans.apply(-1).get(0).ending().points());
    assertThat(plans.apply(0).get(0).ending().win())
        .isCloseTo(plans.apply(0).get(0).ending().loss(), within(1e-9));
  }

  @Test
  void afterLosingACentreBackTheFirstChangeBringsOnADefender() {

    List<PlayerId> on = new ArrayList<>(free.best().players());
    PlayerId sentOff =
        on.remove(free.best().side().formation().positions().indexOf(Position.CENTRE_BACK));

    Substitutions.Plan plan =
        new Substitutions(free.without(sentOff), new Substitutions.State(50, 0, 1, 2), on)
            .best(1)
            .get(1);

    assertThat(team.candidate(plan.on().get(0).id()).playsIn(Line.DEFENCE)).isTrue();
    assertThat(team.candidate(plan.off().get(0).id()).playsIn(Line.DEFENCE)).isFalse();
  }

  @Test
  void chancesOfStartingAddUpToOneGoalkeeperAndTenOthers() {
    List<Prediction.Chance> chances = study.lineups().predict(NORTHFIELD).chances();

    assertThat(sum(chances, player -> true)).isCloseTo(11, within(0.01));
    assertThat(sum(chances, Candidate::keepsGoal)).isCloseTo(1, within(0.01));
  }

  @Test
  void anAbsentDefendersPlaceGoesMostlyToOtherDefenders() {
    List<Prediction.Chance> before = study.lineups().predict(NORTHFIELD).chances();
    PlayerId out = study.lineups().predict(NORTHFIELD).side().ids().get(2);
    Predicate<Candidate> others =
        player -> player.playsIn(Line.DEFENCE) && !player.id().equals(out);

    List<Prediction.Chance> after =
        study.lineups().predict(NORTHFIELD, List.of(), Set.of(out), null).chances();

    assertThat(sum(after, others) - sum(before, others))
        .isGreaterThan(0.5 * sum(before, player -> player.id().equals(out)));
  }

  private static double sum(List<Prediction.Chance> chances, Predicate<Candidate> counted) {
    return chances.stream()
        .filter(chance -> counted.test(team.candidate(chance.player().id())))
        .mapToDouble(Prediction.Chance::probability)
        .sum();
  }

  private static Signing striker(double attack) {
    return signing(Position.STRIKER, "striker", attack, 0);
  }

  private static Signing signing(Position position, String name, double attack, double defence) {
    Versatility positions = Versatility.of(List.of(), position, List.of());
    return new Signing(
        new Candidate(new Teammate(new PlayerId("test", name), name), 3000, true, positions),
        team.team(),
        new PlayerTraits(1, attack, defence, 0, 0, 0, 0, 0.05));
  }

  private static Set<PlayerId> those(Predicate<Candidate> test) {
    return team.candidates(team.players()).stream()
        .filter(test)
        .map(Candidate::id)
        .collect(toSet());
  }

  private static Selector selector(String formation, Set<PlayerId> out, Set<PlayerId> in) {
    return study.lineups().selector(Brief.of(NORTHFIELD, Objective.GOALS, formation, out, in));
  }
}
