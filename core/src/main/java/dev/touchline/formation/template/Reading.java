package dev.touchline.formation.template;

import dev.touchline.formation.name.Naming;

/**
 * What a library makes of one window.
 *
 * @param template the likeliest template's number; zero when none has as many players
 * @param formation that template's name, or {@code unknown} when even it is not close
 * @param probability of that template among the library's
 * @param runnerUp the next likeliest template's number, or zero
 */
public record Reading(
    int template,
    String formation,
    double probability,
    int runnerUp,
    String runnerUpFormation,
    double runnerUpProbability,
    double logLikelihood) {
  static final Reading NONE = new Reading(0, Naming.UNKNOWN, 0, 0, Naming.UNKNOWN, 0, 0);

  public boolean known() {
    return !formation.equals(Naming.UNKNOWN);
  }
}
