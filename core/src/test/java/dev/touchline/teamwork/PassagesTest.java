package dev.touchline.teamwork;

import static dev.touchline.event.Action.Result.FAILURE;
import static dev.touchline.event.Action.Result.SUCCESS;
import static dev.touchline.event.Action.Type.PASS;
import static dev.touchline.teamwork.Moves.act;
import static dev.touchline.teamwork.Moves.pass;
import static dev.touchline.teamwork.Moves.player;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.match.PlayerId;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PassagesTest {
  @Test
  void shotsGiveThreeOutcomesAndAReboundIsANewPassage() {
    List<Action> actions = new ArrayList<>();
    Stream.of(Result.SAVED, Result.BLOCKED, Result.OFF_TARGET, Result.GOAL)
        .forEach(shot -> actions.addAll(Moves.walk(shot, 1, 2)));

    assertThat(told(actions))
        .containsExactly("1 2 ON_TARGET", "1 2 OFF_TARGET", "1 2 OFF_TARGET", "1 2 GOAL");
  }

  @Test
  void carriesChallengesAndDeflectionsDoNotEndAPassage() {
    List<Action> actions =
        List.of(
            pass(1, 2),
            act(2, Action.Type.CARRY, SUCCESS),
            act(101, Action.Type.DUEL, FAILURE),
            pass(2, 3),
            act(102, Action.Type.TOUCH, FAILURE),
            act(3, Action.Type.SHOT, Result.GOAL));

    assertThat(told(actions)).containsExactly("1 2 3 GOAL");
  }

  @Test
  void controlByAnOpponentAWhistleARestartAndThePeriodEachEndOne() {
    List<Action> actions =
        List.of(
            pass(1, 2),
            act(101, Action.Type.CONTROL, SUCCESS),
            act(3, Action.Type.FOUL, FAILURE),
            pass(102, 103),
            Moves.of(1, 104, PASS, SUCCESS, Restart.THROW_IN, player(105)),
            Moves.of(2, 105, PASS, SUCCESS, Restart.NONE, player(106)),
            act(4, Action.Type.OWN_GOAL, FAILURE));

    assertThat(told(actions))
        .containsExactly("1 2 LOSS", "101 LOSS", "102 103 LOSS", "104 105 LOSS", "105 106 LOSS");
  }

  @Test
  void aFailedPassIsNoLinkEvenIfItNamesARecipient() {
    List<Action> actions =
        List.of(pass(1, 2), Moves.of(1, 2, PASS, FAILURE, Restart.NONE, player(3)), pass(3, 4));

    assertThat(told(actions)).containsExactly("1 2 LOSS", "3 4 LOSS");
    assertThat(PlayCounter.count(actions).home().totals().passes()).isEqualTo(3);
    assertThat(PlayCounter.count(actions).home().links()).hasSize(2);
  }

  @Test
  void aLooseBallKeepsThePassageButBreaksTheRun() {
    Passage passage = Passages.split(List.of(pass(1, 2), pass(3, 4))).get(0);

    assertThat(passage.runs())
        .containsExactly(List.of(player(1), player(2)), List.of(player(3), player(4)));
  }

  private static List<String> told(List<Action> actions) {
    return Passages.split(actions).stream()
        .map(
            passage ->
                passage.players().stream().map(PlayerId::id).collect(joining(" "))
                    + " "
                    + passage.outcome())
        .toList();
  }
}
