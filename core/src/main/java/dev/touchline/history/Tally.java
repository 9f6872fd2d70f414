package dev.touchline.history;

/** Passes or passages, counted by how the passage ended. */
public record Tally(int goal, int onTarget, int offTarget, int loss) {
  public static final Tally NONE = new Tally(0, 0, 0, 0);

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
