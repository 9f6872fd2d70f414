package dev.touchline.teamwork;

/** Passes or passages, counted by how the passage ended. */
public record Tally(int goal, int onTarget, int offTarget, int loss) {
  public static final Tally NONE = new Tally(0, 0, 0, 0);

  static Tally one(Outcome outcome) {
    return switch (outcome) {
      case GOAL -> new Tally(1, 0, 0, 0);
      case ON_TARGET -> new Tally(0, 1, 0, 0);
      case OFF_TARGET -> new Tally(0, 0, 1, 0);
      case LOSS -> new Tally(0, 0, 0, 1);
    };
  }

  public Tally plus(Tally other) {
    return new Tally(
        goal + other.goal,
        onTarget + other.onTarget,
        offTarget + other.offTarget,
        loss + other.loss);
  }

  public int total() {
    return goal + onTarget + offTarget + loss;
  }
}
