package dev.touchline.simulation;

import dev.touchline.match.Moment;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a team brings to a match. Its squad has a first choice (shirts 1 to 11) and a reserve (12 to
 * 22) for each role of {@link PlantedShape} and for the goal, which is role 10.
 *
 * @param number from 1; the team's id, and the hundreds of its players' ids
 * @param strength 0 for an average team, about 1 for the best of a league and -1 for the worst
 * @param stars the roles whose first choice is far better than the rest of the team
 * @param rested the roles in which the reserve starts
 * @param dismissal role 9 is sent off at the first stoppage from then, and the team keeps to a
 *     shape of ten whatever else was planned
 */
public record TeamPlan(
    int number,
    String name,
    double strength,
    Tactics tactics,
    Set<Integer> rested,
    List<Change> changes,
    List<Substitution> substitutions,
    @Nullable Moment dismissal,
    Corners corners,
    Set<Integer> stars) {

  static final int KEEPER = 10;
  static final int ROLES = 11;

  public TeamPlan {
    rested = Set.copyOf(rested);
    stars = Set.copyOf(stars);
    changes = List.copyOf(changes);
    substitutions = List.copyOf(substitutions);
  }

  /** The state of the game that a change waits for. */
  public enum When {
    ALWAYS,
    AHEAD,
    BEHIND;

    boolean holds(int lead) {
      return this == ALWAYS || (this == AHEAD ? lead > 0 : lead < 0);
    }
  }

  /** New tactics, taken up once, as soon as the time has come and the state of the game holds. */
  public record Change(Moment from, When when, Tactics to) {}

  /** The role's other player comes on at the first stoppage from a moment. */
  public record Substitution(Moment from, int role) {}

  /** An average team that starts its first choices and changes nothing. */
  public static TeamPlan of(int number, String name, Tactics tactics) {
    return new TeamPlan(
        number,
        name,
        0,
        tactics,
        Set.of(),
        List.of(),
        List.of(),
        null,
        Corners.UNPLANNED,
        Set.of());
  }

  public TeamPlan withStrength(double level) {
    return new TeamPlan(
        number, name, level, tactics, rested, changes, substitutions, dismissal, corners, stars);
  }

  public TeamPlan resting(Set<Integer> roles) {
    return new TeamPlan(
        number, name, strength, tactics, roles, changes, substitutions, dismissal, corners, stars);
  }

  public TeamPlan changing(Moment from, When when, Tactics to) {
    List<Change> all = appended(changes, new Change(from, when, to));
    return new TeamPlan(
        number, name, strength, tactics, rested, all, substitutions, dismissal, corners, stars);
  }

  public TeamPlan substituting(Moment from, int role) {
    List<Substitution> all = appended(substitutions, new Substitution(from, role));
    return new TeamPlan(
        number, name, strength, tactics, rested, changes, all, dismissal, corners, stars);
  }

  public TeamPlan withDismissal(Moment from) {
    return new TeamPlan(
        number, name, strength, tactics, rested, changes, substitutions, from, corners, stars);
  }

  public TeamPlan withCorners(Corners routine) {
    return new TeamPlan(
        number, name, strength, tactics, rested, changes, substitutions, dismissal, routine, stars);
  }

  public TeamPlan withStar(int role) {
    return new TeamPlan(
        number,
        name,
        strength,
        tactics,
        rested,
        changes,
        substitutions,
        dismissal,
        corners,
        Set.of(role));
  }

  private static <T> List<T> appended(List<T> items, T last) {
    return Stream.concat(items.stream(), Stream.of(last)).toList();
  }
}
