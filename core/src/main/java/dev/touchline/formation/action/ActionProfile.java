package dev.touchline.formation.action;

import static dev.touchline.formation.action.ActionFeature.CLEARANCES;
import static dev.touchline.formation.action.ActionFeature.DEPTH;
import static dev.touchline.formation.action.ActionFeature.DUELS;
import static dev.touchline.formation.action.ActionFeature.DUEL_DEPTH;
import static dev.touchline.formation.action.ActionFeature.DUEL_SIDE;
import static dev.touchline.formation.action.ActionFeature.DUEL_WIDTH;
import static dev.touchline.formation.action.ActionFeature.PARTNER_DEPTH;
import static dev.touchline.formation.action.ActionFeature.PARTNER_SIDE;
import static dev.touchline.formation.action.ActionFeature.PASSES;
import static dev.touchline.formation.action.ActionFeature.PASS_GAIN;
import static dev.touchline.formation.action.ActionFeature.PASS_SIDE;
import static dev.touchline.formation.action.ActionFeature.RECEIVED_GAIN;
import static dev.touchline.formation.action.ActionFeature.RECEPTIONS;
import static dev.touchline.formation.action.ActionFeature.SHOTS;
import static dev.touchline.formation.action.ActionFeature.SIDE;
import static dev.touchline.formation.action.ActionFeature.THROW_INS;
import static dev.touchline.formation.action.ActionFeature.WIDTH;

import dev.touchline.event.Action;
import dev.touchline.match.PlayerId;
import dev.touchline.numeric.Clamp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every feature of a side's outfield players over some play, and how noisy each is. */
public final class ActionProfile {
  private static final int FEATURES = ActionFeature.ALL.size();

  /** The standard deviation of an ordinary side's depths, and the least that is stretched to it. */
  private static final double LENGTH_SIGMA = 13;

  private static final double SHORTEST_SIGMA = 5;

  /** Metres. A longer pass says no more about its direction. */
  private static final double LONGEST_PASS = 20;

  /** With this many actions, a player counts half in the side's mean. */
  private static final double HALF_WEIGHT_ACTIONS = 3;

  /** Stands in for no actions at all, so that the noise is vast but finite. */
  private static final double NEXT_TO_NONE = 0.01;

  private final List<PlayerId> players;
  private final double[][] values;
  private final double[][] counts;
  private int passes;

  private ActionProfile(List<PlayerId> players) {
    this.players = List.copyOf(players);
    values = new double[FEATURES][players.size()];
    counts = new double[FEATURES][players.size()];
  }

  /** The seconds are each player's on the pitch. */
  static ActionProfile of(List<PlayerId> players, double[] seconds, List<Action> actions) {
    ActionProfile profile = new ActionProfile(players);
    Map<PlayerId, Integer> indices = new HashMap<>();
    players.forEach(player -> indices.put(player, indices.size()));
    int[][] exchanged = new int[players.size()][players.size()];
    for (Action action : actions) {
      int actor = indices.getOrDefault(action.player(), -1);
      int receiver = action.isCompletedPass() ? indices.getOrDefault(action.recipient(), -1) : -1;
      profile.addAction(action, actor);
      if (receiver >= 0 && action.restart() == Action.Restart.NONE) {
        profile.addReception(action, receiver);
        if (actor >= 0) {
          exchanged[actor][receiver]++;
          exchanged[receiver][actor]++;
        }
      }
    }
    for (ActionFeature feature : ActionFeature.ALL) {
      if (feature == PARTNER_DEPTH) {
        profile.addPartners(exchanged);
      }
      if (feature.isShare()) {
        profile.finishShare(feature.index(), seconds);
      } else {
        profile.finishMean(feature);
      }
    }
    return profile;
  }

  public List<PlayerId> players() {
    return players;
  }

  /** Those that the players made in open play. */
  public int passes() {
    return passes;
  }

  /** As it would be on the left: a flank of -1 mirrors it. */
  double value(int player, ActionFeature feature, int flank) {
    double value = values[feature.index()][player];
    return flank < 0 && feature.isSigned() ? -value : value;
  }

  /** The variance that the value has for want of more actions. */
  double noise(int player, ActionFeature feature) {
    return feature.scatter
        * feature.scatter
        / Math.max(NEXT_TO_NONE, counts[feature.index()][player]);
  }

  private void addAction(Action action, int player) {
    if (player < 0) {
      return;
    }
    if (action.restart() != Action.Restart.NONE) {
      if (action.restart() == Action.Restart.THROW_IN) {
        add(THROW_INS, player, Math.signum(action.y()));
      }
      return;
    }
    switch (action.type()) {
      case PASS -> {
        passes++;
        addPlace(DEPTH, player, action.x(), action.y());
        add(PASSES, player, 1);
        add(PASS_GAIN, player, capped(action.endX() - action.x()));
        add(PASS_SIDE, player, capped(action.endY() - action.y()));
      }
      case SHOT -> {
        addPlace(DEPTH, player, action.x(), action.y());
        add(SHOTS, player, 1);
      }
      case DUEL, PRESSURE -> {
        addPlace(DUEL_DEPTH, player, action.x(), action.y());
        add(DUELS, player, 1);
      }
      case CLEARANCE -> {
        addPlace(DUEL_DEPTH, player, action.x(), action.y());
        add(CLEARANCES, player, 1);
      }
      case CONTROL, TOUCH, FOUL -> addPlace(DUEL_DEPTH, player, action.x(), action.y());
      default -> {}
    }
  }

  private void addReception(Action pass, int player) {
    addPlace(DEPTH, player, pass.endX(), pass.endY());
    add(RECEPTIONS, player, 1);
    add(RECEIVED_GAIN, player, capped(pass.endX() - pass.x()));
  }

  private void addPartners(int[][] exchanged) {
    for (int player = 0; player < exchanged.length; player++) {
      for (int partner = 0; partner < exchanged.length; partner++) {
        int times = exchanged[player][partner];
        add(PARTNER_DEPTH, player, values[DEPTH.index()][partner], times);
        add(PARTNER_SIDE, player, values[SIDE.index()][partner], times);
      }
    }
  }

  private void addPlace(ActionFeature depth, int player, double x, double y) {
    add(depth, player, x);
    add(depth == DEPTH ? SIDE : DUEL_SIDE, player, y);
    add(depth == DEPTH ? WIDTH : DUEL_WIDTH, player, Math.abs(y));
  }

  private void add(ActionFeature feature, int player, double value) {
    add(feature, player, value, 1);
  }

  private void add(ActionFeature feature, int player, double value, int times) {
    if (!Double.isNaN(value)) {
      values[feature.index()][player] += value * times;
      counts[feature.index()][player] += times;
    }
  }

  private static double capped(double metres) {
    return Clamp.between(-LONGEST_PASS, metres, LONGEST_PASS);
  }

  /** The root steadies a count's variance, which then depends on the number expected alone. */
  private void finishShare(int feature, double[] seconds) {
    double all = 1;
    double time = NEXT_TO_NONE;
    for (int player = 0; player < seconds.length; player++) {
      all += counts[feature][player];
      time += seconds[player];
    }
    for (int player = 0; player < seconds.length; player++) {
      double expected = Math.max(NEXT_TO_NONE, all * seconds[player] / time);
      double net = values[feature][player];
      values[feature][player] = Math.copySign(Math.sqrt(Math.abs(net) / expected), net);
      counts[feature][player] = expected;
    }
  }

  private void finishMean(ActionFeature feature) {
    double[] value = values[feature.index()];
    double[] count = counts[feature.index()];
    double total = NEXT_TO_NONE;
    double sum = 0;
    double squares = 0;
    for (int player = 0; player < value.length; player++) {
      value[player] /= Math.max(1, count[player]);
      double weight = count[player] / (count[player] + HALF_WEIGHT_ACTIONS);
      total += weight;
      sum += weight * value[player];
      squares += weight * value[player] * value[player];
    }
    double mean = sum / total;
    double sigma = Math.sqrt(Math.max(0, squares / total - mean * mean));
    double stretch =
        feature.kind == ActionFeature.Kind.DEPTH
            ? LENGTH_SIGMA / Math.max(SHORTEST_SIGMA, sigma)
            : 1;
    for (int player = 0; player < value.length && !feature.isSigned(); player++) {
      value[player] = (value[player] - mean) * stretch;
    }
  }
}
