package dev.touchline.teamwork;

import static dev.touchline.teamwork.Moves.player;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.history.Teammate;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The example of the paper's section 5.2, with every passage ending in a goal. */
class PassNetworkTest {
  private static final List<Action> ACTIONS = new ArrayList<>();
  private static final OutcomeWeights WEIGHTS = OutcomeWeights.DEFAULT;

  static {
    repeat(3, 4, 9, 5);
    repeat(4, 7, 3, 7, 3, 11, 9);
    repeat(2, 3, 10, 8);
    repeat(1, 1, 6, 2, 3);
  }

  private final List<TeamMatch> matches =
      List.of(
          new TeamMatch(
              SimulatedSeason.MATCHES.get(0).sheet(), Side.HOME, PlayCounter.count(ACTIONS)));

  private static void repeat(int times, int... players) {
    IntStream.range(0, times)
        .forEach(time -> ACTIONS.addAll(Moves.walk(Action.Result.GOAL, players)));
  }

  @Test
  void aPlayerCountsOnceInAPassageAndForEachPass() {
    Map<PlayerId, PlayerCentrality> players =
        new PassNetwork(matches)
            .players(WEIGHTS, WEIGHTS).stream()
                .collect(toMap(value -> value.player().id(), value -> value));

    assertThat(players.get(player(9)).frequency()).isEqualTo(7);
    assertThat(players.get(player(3)).frequency()).isEqualTo(7);
    assertThat(players.get(player(9)).centrality()).isEqualTo(3 + 3 + 4);
    assertThat(players.get(player(3)).centrality()).isEqualTo(4 * 4 + 2 + 1);
  }

  @Test
  void aPairCountsEveryExchangeInBothDirections() {
    assertThat(new PassNetwork(matches).pairs(WEIGHTS, new PairGoals(List.of())))
        .filteredOn(
            pair -> pair.first().id().equals(player(3)) && pair.second().id().equals(player(7)))
        .singleElement()
        .extracting(PairValue::passes)
        .isEqualTo(new Tally(12, 0, 0, 0));
  }

  @Test
  void aChainThatScoredOnceIsNotRankedAboveThoseThatAreRepeated() {
    List<Chain> chains = Chains.of(matches, match -> MatchRuns.of(ACTIONS, List.of()), 3, WEIGHTS);

    assertThat(chains).allMatch(chain -> chain.established() == (chain.occurrences().total() > 1));
  }

  @Test
  void aWalkOfSixPlayersHoldsFourChainsOfThree() {
    List<Chain> chains =
        Chains.of(matches, match -> MatchRuns.of(ACTIONS, List.of()), 3, WEIGHTS).stream()
            .sorted(Chain.BY_COUNTS)
            .toList();

    assertThat(chains.stream().mapToDouble(Chain::value).sum()).isEqualTo(3 + 4 * 4 + 2 + 2);
    assertThat(chains.get(0).players())
        .extracting(Teammate::id)
        .containsExactly(player(7), player(3), player(7));
  }
}
