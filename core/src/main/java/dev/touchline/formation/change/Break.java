package dev.touchline.formation.change;

import dev.touchline.match.Moment;

/**
 * A point after which a side stood differently.
 *
 * @param at the median of its posterior
 * @param earliest with {@code latest}, holds 90% of that posterior
 * @param probability of a break within five minutes of it
 */
public record Break(Moment at, Moment earliest, Moment latest, double probability) {
  public static Break certain(Moment at) {
    return new Break(at, at, at, 1);
  }
}
