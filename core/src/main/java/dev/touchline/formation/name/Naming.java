package dev.touchline.formation.name;

import java.util.List;

/**
 * What a shape is called.
 *
 * @param formation read from the back, or {@link #UNKNOWN} when no built-in shape is close
 * @param probability of that name; zero when it is unknown
 * @param runnerUp the next likeliest name, which for an unknown shape is the nearest
 * @param roles each player's role in the nearest shape, in the order in which they were given
 */
public record Naming(
    String formation,
    double probability,
    String runnerUp,
    double runnerUpProbability,
    List<Role> roles) {
  public static final String UNKNOWN = "unknown";

  public Naming {
    roles = List.copyOf(roles);
  }

  public boolean known() {
    return !formation.equals(UNKNOWN);
  }

  public Naming withProbability(double other) {
    return new Naming(formation, other, runnerUp, Math.min(runnerUpProbability, 1 - other), roles);
  }

  /** The chance that this and another shape have different names; zero if either is unknown. */
  public double differsFrom(Naming other) {
    if (!known() || !other.known()) {
      return 0;
    }
    double same = probability * other.chanceOf(formation);
    same += runnerUpProbability * other.chanceOf(runnerUp);
    return formation.equals(other.formation) ? 0 : 1 - same;
  }

  private double chanceOf(String name) {
    if (name.equals(formation)) {
      return probability;
    }
    return name.equals(runnerUp) ? runnerUpProbability : 0;
  }
}
