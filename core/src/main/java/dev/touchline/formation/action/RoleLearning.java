package dev.touchline.formation.action;

import dev.touchline.event.Action;
import dev.touchline.formation.name.BuiltInShapes;
import dev.touchline.formation.name.NamedShape;
import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Learns the roles from sides whose formations nobody has named, by expectation and maximisation.
 * It starts from the built-in shapes, which is where the names come from.
 */
public final class RoleLearning {
  private static final int ROUNDS = 10;

  /** Players have the ball farther from the side's centre than they stand on average. */
  private static final double SPREAD_ON_BALL = 1.3;

  /** Metres, for the built-in shapes' places. */
  private static final double FIRST_SIGMA = 4.5;

  /** Noise may account for no more than this share of a feature's variance in a role. */
  private static final double MOST_NOISE = 0.7;

  /** A player with fewer actions of a kind than this says nothing of that feature. */
  private static final double FEWEST_ACTIONS = 0.2;

  private static final int FEWEST_SIDES = 100;

  private RoleLearning() {}

  /** Each side's starters, for as long as each of them played. Short sides are left out. */
  public static List<ActionProfile> profiles(MatchSheet sheet, List<Action> actions) {
    List<ActionProfile> profiles = new ArrayList<>();
    for (Side side : Side.values()) {
      SideActions play = new SideActions(sheet, side, actions);
      List<Personnel> full =
          play.lineups().stream().takeWhile(lineup -> lineup.size() == Shape.FULL_SIDE).toList();
      if (!full.isEmpty()) {
        Moment until = full.get(full.size() - 1).interval().until();
        profiles.add(play.profile(full.get(0).players(), full.get(0).interval().from(), until));
      }
    }
    profiles.removeIf(profile -> profile.passes() < 2 * ActionReader.FEWEST_PASSES);
    return profiles;
  }

  public static RoleModel fit(List<ActionProfile> sides) {
    if (sides.size() < FEWEST_SIDES) {
      throw new RefusedException(
          "Learning roles needs the actions of %s sides, and there are %s."
              .formatted(FEWEST_SIDES, sides.size()));
    }
    RoleModel model = builtIn();
    for (int round = 0; round < ROUNDS; round++) {
      model = refit(new ActionReader(model), sides);
    }
    return model;
  }

  /** The mean negative log-likelihood of a player, under the best formation for each side. */
  public static double loss(RoleModel model, List<ActionProfile> sides) {
    ActionReader reader = new ActionReader(model);
    return sides.stream()
        .mapToDouble(
            side ->
                reader.fits(side).stream()
                    .mapToDouble(ActionReader.Fit::logLikelihood)
                    .max()
                    .orElseThrow())
        .map(best -> -best / Shape.FULL_SIDE)
        .average()
        .orElse(Double.NaN);
  }

  /** Roles that know only the built-in shapes' places. */
  private static RoleModel builtIn() {
    SortedMap<String, SortedMap<ActionFeature, RoleModel.Normal>> roles = new TreeMap<>();
    for (NamedShape named : BuiltInShapes.AVERAGES) {
      for (int index = 0; index < named.roles().size(); index++) {
        Spot spot = named.shape().spot(index);
        roles.putIfAbsent(
            RoleModel.kindOf(named.roles().get(index), named.roles()),
            new TreeMap<>(
                Map.of(
                    ActionFeature.DEPTH,
                        new RoleModel.Normal(SPREAD_ON_BALL * spot.x(), FIRST_SIGMA),
                    ActionFeature.SIDE,
                        new RoleModel.Normal(SPREAD_ON_BALL * Math.abs(spot.y()), FIRST_SIGMA))));
      }
    }
    return new RoleModel(roles);
  }

  private static RoleModel refit(ActionReader reader, List<ActionProfile> sides) {
    SortedMap<String, Moments> sums = new TreeMap<>();
    for (ActionProfile side : sides) {
      List<ActionReader.Fit> fits = reader.fits(side);
      FormationOdds odds = ActionReader.odds(fits);
      for (ActionReader.Fit fit : fits) {
        double weight = odds.of(fit.candidate().formation());
        for (int player = 0; player < side.players().size(); player++) {
          int slot = fit.slotOfPlayer().get(player);
          sums.computeIfAbsent(
                  reader.kind(fit.candidate().kinds().get(slot)), kind -> new Moments())
              .add(side, player, fit.candidate().flanks().get(slot), weight);
        }
      }
    }
    SortedMap<String, SortedMap<ActionFeature, RoleModel.Normal>> roles = new TreeMap<>();
    sums.forEach((kind, moments) -> roles.put(kind, moments.normals()));
    return new RoleModel(roles);
  }

  /** Weighted sums of each feature over the players given one kind of role. */
  private static final class Moments {
    private final double[] weights = new double[ActionFeature.ALL.size()];
    private final double[] sums = new double[weights.length];
    private final double[] squares = new double[weights.length];
    private final double[] noises = new double[weights.length];

    /** A role in the middle leans to neither side. */
    void add(ActionProfile side, int player, int flank, double weight) {
      for (ActionFeature feature : ActionFeature.ALL) {
        double noise = side.noise(player, feature);
        if (noise * FEWEST_ACTIONS <= feature.scatter * feature.scatter) {
          double value = side.value(player, feature, flank);
          weights[feature.index()] += weight;
          sums[feature.index()] += flank == 0 && feature.isSigned() ? 0 : weight * value;
          squares[feature.index()] += weight * value * value;
          noises[feature.index()] += weight * noise;
        }
      }
    }

    /** A feature that the feed never shows is left out. */
    SortedMap<ActionFeature, RoleModel.Normal> normals() {
      SortedMap<ActionFeature, RoleModel.Normal> normals = new TreeMap<>();
      for (ActionFeature feature : ActionFeature.ALL) {
        double weight = weights[feature.index()];
        if (weight > 0) {
          double mean = sums[feature.index()] / weight;
          double variance = Math.max(0, squares[feature.index()] / weight - mean * mean);
          double noise = Math.min(noises[feature.index()] / weight, MOST_NOISE * variance);
          normals.put(feature, new RoleModel.Normal(mean, Math.sqrt(variance - noise)));
        }
      }
      return normals;
    }
  }
}
