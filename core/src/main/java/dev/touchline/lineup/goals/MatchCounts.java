package dev.touchline.lineup.goals;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.possession.PossessionChain;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The plain counts of one match that selection needs besides values. */
public record MatchCounts(List<OfPlayer> players, OfSide home, OfSide away) {
  public static final MatchCounts NONE =
      new MatchCounts(List.of(), new OfSide(0, 0, 0), new OfSide(0, 0, 0));

  /**
   * One player's.
   *
   * @param passes attempted in open play
   * @param headers aerial duels won, less those lost
   */
  public record OfPlayer(PlayerId player, int passes, int headers) {}

  /** One side's. */
  public record OfSide(int passes, int aerialDuels, int highRegains) {}

  public static MatchCounts of(MatchSheet match, List<Action> actions) {
    Map<PlayerId, OfPlayer> players = new TreeMap<>();
    for (Action action : actions) {
      PlayerId player = action.player();
      if (player != null && (action.isOpenPlayPass() || isAerial(action))) {
        players.merge(
            player,
            new OfPlayer(
                player, action.isOpenPlayPass() ? 1 : 0, isAerial(action) ? outcome(action) : 0),
            (sum, one) -> new OfPlayer(player, sum.passes + one.passes, sum.headers + one.headers));
      }
    }
    List<Action> highRegains =
        PossessionChain.split(actions).stream()
            .filter(chain -> chain.isHighRegain(match.pitch()))
            .map(PossessionChain::first)
            .toList();
    Function<Side, OfSide> totals =
        side ->
            new OfSide(
                count(actions, side, Action::isOpenPlayPass),
                count(actions, side, MatchCounts::isAerial),
                count(highRegains, side, any -> true));
    return new MatchCounts(
        List.copyOf(players.values()), totals.apply(Side.HOME), totals.apply(Side.AWAY));
  }

  private static int count(List<Action> actions, Side side, Predicate<Action> kind) {
    return (int)
        actions.stream().filter(action -> action.side() == side && kind.test(action)).count();
  }

  private static boolean isAerial(Action action) {
    return action.qualifiers().subtype() == Qualifiers.Subtype.AERIAL_DUEL;
  }

  private static int outcome(Action duel) {
    return switch (duel.result()) {
      case SUCCESS -> 1;
      case FAILURE -> -1;
      default -> 0;
    };
  }

  public OfSide of(Side side) {
    return side == Side.HOME ? home : away;
  }

  public OfPlayer of(PlayerId player) {
    for (OfPlayer counts : players) {
      if (counts.player.equals(player)) {
        return counts;
      }
    }
    return new OfPlayer(player, 0, 0);
  }
}
