package dev.touchline.teamwork;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Action.Result;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;

/** Writes actions for tests. Players under 100 are the home side's. */
final class Moves {
  private Moves() {}

  static PlayerId player(int number) {
    return new PlayerId("test", "" + number);
  }

  /** Completed passes along these players, and then the last one's shot. */
  static List<Action> walk(Result shot, int... players) {
    List<Action> actions = new ArrayList<>();
    for (int i = 1; i < players.length; i++) {
      actions.add(pass(players[i - 1], players[i]));
    }
    actions.add(act(players[players.length - 1], Action.Type.SHOT, shot));
    return actions;
  }

  static Action pass(int from, int to) {
    return of(1, from, Action.Type.PASS, Result.SUCCESS, Restart.NONE, player(to));
  }

  static Action act(int player, Action.Type type, Result result) {
    return of(1, player, type, result, Restart.NONE, null);
  }

  static Action of(
      int period,
      int player,
      Action.Type type,
      Result result,
      Restart restart,
      PlayerId recipient) {
    return new Action(
        period,
        0,
        player < 100 ? Side.HOME : Side.AWAY,
        player(player),
        type,
        result,
        restart,
        0,
        0,
        0,
        0,
        recipient,
        Float.NaN,
        Qualifiers.NONE);
  }
}
