package dev.touchline.formation.action;

import dev.touchline.event.Action;
import dev.touchline.formation.play.Personnel;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One side's open play and who was on the pitch for it. It reads no position from the team sheet.
 */
public final class SideActions {
  /** Seconds after a corner or free kick in which those in either box are out of position. */
  private static final double CROWDED_SECONDS = 10;

  /** Metres from the centre line beyond which an action is in such a crowd. */
  private static final double CROWDED_X = 30;

  /** A player whose actions are on average behind this x is a goalkeeper. */
  private static final double KEEPER_X = -28;

  /** A save or a goal kick counts as this many actions on the goal line: feeds misplace keepers. */
  private static final double KEEPING_WEIGHT = 3;

  private final List<Action> actions = new ArrayList<>();
  private final List<Personnel> lineups = new ArrayList<>();
  private final List<Personnel> keepers = new ArrayList<>();

  /** Takes both sides' actions, in order. They show who kept goal too. */
  public SideActions(MatchSheet sheet, Side side, List<Action> both) {
    this(sheet, side, both, Set.of());
  }

  /** The same, where some players are known to be goalkeepers. */
  public SideActions(MatchSheet sheet, Side side, List<Action> both, Set<PlayerId> knownKeepers) {
    Map<PlayerId, double[]> depths = new HashMap<>();
    Action delivery = null;
    for (Action action : both) {
      if (action.restart() == Action.Restart.CORNER
          || action.restart() == Action.Restart.FREE_KICK) {
        delivery = action;
      }
      PlayerId player = action.player();
      if (action.side() != side || player == null) {
        continue;
      }
      // One imagined action on the centre line keeps a single clearance from making a keeper.
      double[] sumAndCount = depths.computeIfAbsent(player, key -> new double[] {0, 1});
      if (action.type() == Action.Type.SAVE || action.restart() == Action.Restart.GOAL_KICK) {
        sumAndCount[0] -= KEEPING_WEIGHT * sheet.pitch().length() / 2;
        sumAndCount[1] += KEEPING_WEIGHT;
      }
      if (!Float.isNaN(action.x() + action.y())) {
        sumAndCount[0] += action.x();
        sumAndCount[1]++;
        if (!isCrowded(action, delivery)) {
          actions.add(action);
        }
      }
    }
    knownKeepers.forEach(keeper -> depths.put(keeper, new double[] {-sheet.pitch().length(), 1}));
    findLineups(
        sheet,
        sheet.team(side).squad(),
        player -> depths.containsKey(player) ? depths.get(player)[0] / depths.get(player)[1] : 0);
  }

  /** The outfield players, in order of time. Together they cover the match. */
  public List<Personnel> lineups() {
    return List.copyOf(lineups);
  }

  /** Who kept goal during each of the line-ups. */
  public List<Personnel> keepers() {
    return List.copyOf(keepers);
  }

  /** Each has a player and a place. */
  public List<Action> between(Moment from, Moment until) {
    return actions.subList(firstFrom(from), Math.max(firstFrom(from), firstFrom(until)));
  }

  /** What some players did between two moments, each in the time that they had. */
  public ActionProfile profile(List<PlayerId> players, Moment from, Moment until) {
    double[] seconds = new double[players.size()];
    for (Personnel lineup : lineups) {
      double shared = secondsBetween(lineup.interval(), from, until);
      for (int index = 0; shared > 0 && index < seconds.length; index++) {
        seconds[index] += lineup.players().contains(players.get(index)) ? shared : 0;
      }
    }
    return ActionProfile.of(players, seconds, between(from, until));
  }

  /** The profile of the line-up of this size whose players had most of the time between them. */
  public Optional<ActionProfile> profile(int size, Moment from, Moment until) {
    Map<PlayerId, Double> seconds = new HashMap<>();
    List<List<PlayerId>> candidates = new ArrayList<>();
    for (Personnel lineup : lineups) {
      double shared = secondsBetween(lineup.interval(), from, until);
      if (shared > 0 && lineup.size() == size) {
        candidates.add(lineup.players());
        lineup.players().forEach(player -> seconds.merge(player, shared, Double::sum));
      }
    }
    return candidates.stream()
        .max(
            Comparator.comparingDouble(
                players ->
                    players.stream().mapToDouble(one -> seconds.getOrDefault(one, 0.0)).sum()))
        .map(players -> profile(players, from, until));
  }

  private static double secondsBetween(Interval interval, Moment from, Moment until) {
    int period = interval.period();
    if (period < from.period() || period > until.period()) {
      return 0;
    }
    return interval.overlap(
        new Interval(
            period,
            period == from.period() ? from.seconds() : 0,
            period == until.period() ? until.seconds() : interval.end()));
  }

  private int firstFrom(Moment moment) {
    int low = 0;
    int high = actions.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (actions.get(middle).at().isBefore(moment)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static boolean isCrowded(Action action, @Nullable Action delivery) {
    return delivery != null
        && delivery.period() == action.period()
        && action.seconds() - delivery.seconds() < CROWDED_SECONDS
        && Math.abs(action.x()) > CROWDED_X;
  }

  private void findLineups(MatchSheet sheet, List<Player> squad, ToDoubleFunction<PlayerId> depth) {
    List<PlayerId> before = List.of();
    Optional<PlayerId> keeper = Optional.empty();
    for (Personnel all : Personnel.onPitch(squad, sheet.periods())) {
      if (keeper.filter(all.players()::contains).isEmpty()) {
        keeper = keeperAmong(all.players(), before, depth);
      }
      List<PlayerId> outfield = new ArrayList<>(all.players());
      keeper.ifPresent(outfield::remove);
      lineups.add(new Personnel(all.interval(), outfield));
      keepers.add(new Personnel(all.interval(), keeper.stream().toList()));
      before = all.players();
    }
  }

  /** The deepest player, unless a keeper has just left and nobody is deep: then the newcomer. */
  private static Optional<PlayerId> keeperAmong(
      List<PlayerId> players, List<PlayerId> before, ToDoubleFunction<PlayerId> depth) {
    Comparator<PlayerId> deepest = Comparator.comparingDouble(depth);
    return players.stream()
        .min(deepest)
        .filter(player -> depth.applyAsDouble(player) < KEEPER_X)
        .or(() -> players.stream().filter(player -> !before.contains(player)).min(deepest));
  }
}
