package dev.touchline.forecast;

import dev.touchline.numeric.Clamp;

/** Two Poisson counts of goals, with Dixon and Coles's correction ρ to the four lowest scores. */
final class Scorelines {
  private static final int MOST_GOALS = 60;

  private Scorelines() {}

  /** The chance that a side expecting {@code goals} beats one expecting {@code against}. */
  static double winChance(double goals, double against, double rho) {
    double scores = Math.exp(-goals);
    double concedes = Math.exp(-against);
    // The only corrected score that is a win is 1-0.
    double win =
        goals * scores * concedes * bounded(rho, goals, against) * slope(1, 0, goals, against);
    double concedesFewer = 0;
    for (int count = 1; count <= MOST_GOALS; count++) {
      concedesFewer += concedes;
      scores *= goals / count;
      concedes *= against / count;
      win += scores * concedesFewer;
    }
    return win;
  }

  /** The correction multiplies a score's chance by 1 + ρ times this. */
  static double slope(int scored, int conceded, double goals, double against) {
    if (scored > 1 || conceded > 1) {
      return 0;
    }
    double size = (scored == 0 ? goals : 1) * (conceded == 0 ? against : 1);
    return scored == conceded ? -size : size;
  }

  /** Within the range in which no score's chance is negative. */
  private static double bounded(double rho, double goals, double against) {
    return Clamp.between(-1 / Math.max(goals, against), rho, 1 / (goals * against));
  }
}
