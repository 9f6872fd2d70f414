package dev.touchline.formation.name;

import dev.touchline.formation.shape.Outline;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.numeric.Assignment;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How well a built-in shape explains an outline. Left and right partners err together, as when both
 * full-backs push on, and the errors have heavy tails, since real teams are seldom textbook ones.
 */
final class Resemblance {
  /** The variance that a post's left and right players share, as a multiple of their own. */
  private static final double SHARED = 0.64;

  /** Of the Student's t distribution of errors. */
  private static final double DEGREES_OF_FREEDOM = 8;

  /** Centring and stretching two axes uses up four coordinates. */
  private static final int FITTED = 4;

  private final NamedShape candidate;
  private final int[] playerOfRole;
  private final double noise;
  private double squaredErrors;
  private double logDeterminant;

  /** The noise is the variance with which each coordinate was measured. */
  Resemblance(NamedShape candidate, Outline outline, double noise) {
    Outline ideal = candidate.shape().outline();
    this.candidate = candidate;
    this.noise = noise;
    this.playerOfRole = ideal.partnersIn(outline, new Assignment(outline.players()));
    double[] dx = new double[outline.players()];
    double[] dy = new double[outline.players()];
    Arrays.setAll(dx, role -> outline.x(playerOfRole[role]) - ideal.x(role));
    Arrays.setAll(dy, role -> outline.y(playerOfRole[role]) - ideal.y(role));
    for (int role = 0; role < dx.length; role += candidate.roles().get(role).flank() != 0 ? 2 : 1) {
      addErrors(role, dx, dy);
    }
  }

  NamedShape candidate() {
    return candidate;
  }

  /** The mean squared error per free coordinate, in standard deviations. */
  double misfit() {
    return squaredErrors / freeCoordinates();
  }

  double logLikelihood() {
    double exponent = (DEGREES_OF_FREEDOM + freeCoordinates()) / 2;
    return -exponent * Math.log1p(squaredErrors / DEGREES_OF_FREEDOM) - logDeterminant / 2;
  }

  /**
   * The shape whose outline this is, in the order of the candidate's roles and with their spreads.
   */
  Shape inPlaceOfCandidate(Shape measured) {
    return new Shape(
        IntStream.range(0, playerOfRole.length)
            .mapToObj(
                role ->
                    measured
                        .spot(playerOfRole[role])
                        .withSpread(candidate.shape().spot(role).spread()))
            .toList());
  }

  List<Role> rolesOfPlayers() {
    Role[] roles = new Role[playerOfRole.length];
    for (int role = 0; role < roles.length; role++) {
      roles[playerOfRole[role]] = candidate.roles().get(role);
    }
    return List.of(roles);
  }

  /** A pair's errors are independent once taken as height, stagger, width and shift. */
  private void addErrors(int role, double[] dx, double[] dy) {
    Spot spot = candidate.shape().spot(role);
    double depth = spot.spread().xx();
    double width = spot.spread().yy();
    if (candidate.roles().get(role).flank() == 0) {
      add(dx[role], depth * (1 + SHARED));
      add(dy[role], width);
    } else {
      add((dx[role] + dx[role + 1]) / Math.sqrt(2), depth * (1 + 2 * SHARED));
      add((dx[role] - dx[role + 1]) / Math.sqrt(2), depth);
      add((dy[role] - dy[role + 1]) / Math.sqrt(2), width * (1 + 2 * SHARED));
      add((dy[role] + dy[role + 1]) / Math.sqrt(2), width);
    }
  }

  private void add(double error, double variance) {
    squaredErrors += error * error / (variance + noise);
    logDeterminant += Math.log(variance + noise);
  }

  private int freeCoordinates() {
    return 2 * playerOfRole.length - FITTED;
  }
}
