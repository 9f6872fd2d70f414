package dev.touchline.possession;

import dev.touchline.event.Action;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One side's unbroken spell on the ball: the paper's walk.
 *
 * @param actions that side's actions on the ball, in order; the last is the shot, if there was one
 */
public record Passage(List<Action> actions, Outcome outcome) {
  public Passage {
    actions = List.copyOf(actions);
  }

  public Side side() {
    return actions.get(0).side();
  }

  public Moment start() {
    return actions.get(0).at();
  }

  /** The completed passes from one known player to another: the edges of the pass network. */
  public List<Action> passes() {
    return actions.stream().filter(Passage::isLink).toList();
  }

  /** Who had the ball, in order. A player who gets it back is listed again. */
  public List<PlayerId> players() {
    List<PlayerId> players = new ArrayList<>();
    for (Action action : actions) {
      extend(players, action.player());
      if (isLink(action)) {
        extend(players, action.recipient());
      }
    }
    return players;
  }

  /** The runs of players joined by passes. A loose ball that a teammate collects starts a run. */
  public List<List<PlayerId>> runs() {
    List<List<PlayerId>> runs = new ArrayList<>();
    List<PlayerId> run = new ArrayList<>();
    for (Action pass : passes()) {
      if (!endsWith(run, pass.player())) {
        run = new ArrayList<>();
        runs.add(run);
      }
      extend(run, pass.player());
      extend(run, pass.recipient());
    }
    return runs;
  }

  public static boolean isLink(Action action) {
    return action.isCompletedPass()
        && action.player() != null
        && action.recipient() != null
        && !action.recipient().equals(action.player());
  }

  private static void extend(List<PlayerId> players, @Nullable PlayerId player) {
    if (player != null && !endsWith(players, player)) {
      players.add(player);
    }
  }

  private static boolean endsWith(List<PlayerId> players, @Nullable PlayerId player) {
    return !players.isEmpty() && players.get(players.size() - 1).equals(player);
  }
}
