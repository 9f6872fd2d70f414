package dev.touchline.formation.action;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Role;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.Assignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Names a profile's formation by Bayes' rule. Under each formation the players take the roles that
 * explain them best, and each scores by Student's t about the role's features.
 */
public final class ActionReader {
  /** Formations that actions can tell apart, with how common each is among sides of its size. */
  private static final SortedMap<String, Double> PRIOR =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry("4-2-3-1", 0.26),
              Map.entry("4-3-3", 0.24),
              Map.entry("4-4-2", 0.18),
              Map.entry("4-1-2-1-2", 0.04),
              Map.entry("3-4-3", 0.13),
              Map.entry("3-5-2", 0.1),
              Map.entry("3-4-1-2", 0.05),
              Map.entry("4-4-1", 0.55),
              Map.entry("4-3-2", 0.2),
              Map.entry("5-3-1", 0.25),
              Map.entry("4-3-1", 0.75),
              Map.entry("5-2-1", 0.25)));

  /** With fewer passes than this, a side's formation is unknown. */
  public static final int FEWEST_PASSES = 40;

  /** Features and players are far from independent, so a log-likelihood counts only this much. */
  private static final double TEMPERING = 0.25;

  private static final double DEGREES_OF_FREEDOM = 10;

  /** In log-likelihood, what it takes to move a player out of a role that they already have. */
  private static final double MOVING_COST = 8;

  private static final int FEATURES = ActionFeature.ALL.size();

  /** A formation with, for each outfield slot, its kind of role and its flank. */
  record Candidate(Formation formation, double prior, List<Integer> kinds, List<Integer> flanks) {}

  /**
   * A formation as an account of a profile.
   *
   * @param slotOfPlayer indices into the outfield slots, for the profile's players
   */
  record Fit(Candidate candidate, List<Integer> slotOfPlayer, double logLikelihood) {}

  private final List<String> kinds;
  private final double[][] means;
  private final double[][] variances;
  private final List<Candidate> candidates = new ArrayList<>();

  public ActionReader(RoleModel model) {
    kinds = List.copyOf(model.roles().keySet());
    means = new double[kinds.size()][FEATURES];
    variances = new double[kinds.size()][FEATURES];
    for (int kind = 0; kind < kinds.size(); kind++) {
      // A feature that the model lacks says nothing.
      Arrays.fill(variances[kind], Double.POSITIVE_INFINITY);
      for (var feature : requireNonNull(model.roles().get(kinds.get(kind))).entrySet()) {
        means[kind][feature.getKey().index()] = feature.getValue().mean();
        variances[kind][feature.getKey().index()] = Math.pow(feature.getValue().sigma(), 2);
      }
    }
    PRIOR.forEach(
        (name, prior) -> candidates.add(candidate(Formation.named(name).orElseThrow(), prior)));
  }

  /** Empty when the passes are too few, or no formation has as many players. */
  public Optional<FormationOdds> read(ActionProfile profile) {
    List<Fit> fits = profile.passes() < FEWEST_PASSES ? List.of() : fits(profile);
    return fits.isEmpty() ? Optional.empty() : Optional.of(odds(fits));
  }

  /**
   * For each player and outfield slot, row by row, how badly the role explains the player.
   *
   * @param held the slot that each player had until now, if any
   */
  public double[] costs(ActionProfile profile, Formation formation, Map<PlayerId, Integer> held) {
    Candidate candidate =
        candidates.stream()
            .filter(known -> known.formation().equals(formation))
            .findFirst()
            .orElseGet(() -> candidate(formation, 1));
    double[] costs = costs(scores(profile, candidate.kinds()::contains), candidate);
    int slots = formation.outfield().size();
    for (int player = 0; player < profile.players().size(); player++) {
      Integer slot = held.get(profile.players().get(player));
      if (slot != null) {
        costs[player * slots + slot] -= MOVING_COST;
      }
    }
    return costs;
  }

  String kind(int index) {
    return kinds.get(index);
  }

  List<Fit> fits(ActionProfile profile) {
    int size = profile.players().size();
    double[][] scores = scores(profile, kind -> true);
    Assignment solver = new Assignment(size);
    List<Fit> fits = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (candidate.kinds().size() == size) {
        double cost = solver.solve(costs(scores, candidate), size, size);
        fits.add(new Fit(candidate, IntStream.of(solver.columns()).boxed().toList(), -cost));
      }
    }
    return fits;
  }

  static FormationOdds odds(List<Fit> fits) {
    return new FormationOdds(
        fits.stream().map(fit -> fit.candidate().formation()).toList(),
        fits.stream().mapToDouble(fit -> fit.candidate().prior()).toArray(),
        fits.stream().mapToDouble(fit -> TEMPERING * fit.logLikelihood()).toArray());
  }

  private Candidate candidate(Formation formation, double prior) {
    List<Role> roles = formation.outfieldRoles();
    List<Integer> indices =
        roles.stream().map(role -> kinds.indexOf(RoleModel.kindOf(role, roles))).toList();
    if (indices.contains(-1)) {
      throw new RefusedException(
          "The roles model lacks a role of the "
              + formation.name()
              + ". Fit it again with `models fit roles`.");
    }
    return new Candidate(formation, prior, indices, roles.stream().map(Role::flank).toList());
  }

  private static double[] costs(double[][] scores, Candidate candidate) {
    int slots = candidate.kinds().size();
    double[] costs = new double[scores.length * slots];
    for (int slot = 0; slot < slots; slot++) {
      int column = 2 * candidate.kinds().get(slot) + (candidate.flanks().get(slot) < 0 ? 1 : 0);
      for (int player = 0; player < scores.length; player++) {
        costs[player * slots + slot] = -scores[player][column];
      }
    }
    return costs;
  }

  /** Each player's log-likelihood in the wanted kinds of role, on the left and then the right. */
  private double[][] scores(ActionProfile profile, IntPredicate wanted) {
    int[] scored = IntStream.range(0, kinds.size()).filter(wanted).toArray();
    double[][] scores = new double[profile.players().size()][2 * kinds.size()];
    double[] values = new double[FEATURES];
    double[] mirrored = new double[FEATURES];
    double[] noise = new double[FEATURES];
    for (int player = 0; player < scores.length; player++) {
      for (ActionFeature feature : ActionFeature.ALL) {
        values[feature.index()] = profile.value(player, feature, 1);
        mirrored[feature.index()] = profile.value(player, feature, -1);
        noise[feature.index()] = profile.noise(player, feature);
      }
      for (int kind : scored) {
        score(values, mirrored, noise, kind, scores[player]);
      }
    }
    return scores;
  }

  /** Both flanks at once, since they have the same variances. */
  private void score(double[] values, double[] mirrored, double[] noise, int kind, double[] into) {
    double left = 0;
    double right = 0;
    double determinant = 1;
    double freedom = DEGREES_OF_FREEDOM;
    for (int feature = 0; feature < FEATURES; feature++) {
      double variance = variances[kind][feature] + noise[feature];
      if (variance < Double.POSITIVE_INFINITY) {
        double leftError = values[feature] - means[kind][feature];
        double rightError = mirrored[feature] - means[kind][feature];
        left += leftError * leftError / variance;
        right += rightError * rightError / variance;
        determinant *= variance;
        freedom++;
      }
    }
    double logDeterminant = Math.log(determinant);
    into[2 * kind] = -(logDeterminant + freedom * Math.log1p(left / DEGREES_OF_FREEDOM)) / 2;
    into[2 * kind + 1] = -(logDeterminant + freedom * Math.log1p(right / DEGREES_OF_FREEDOM)) / 2;
  }
}
