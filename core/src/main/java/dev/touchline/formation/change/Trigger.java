package dev.touchline.formation.change;

import java.util.Locale;

/** What most likely prompted a change. Where several fit, the one listed first is named. */
public enum Trigger {
  /** A sending-off, of either side. */
  CARD(5, 300),
  /** Or the break before either half of extra time. */
  HALF_TIME(10, 120),
  /** Of the side's own players. */
  SUBSTITUTION(5, 120),
  /** For either side. */
  GOAL(3, 300),
  NONE(1, 0);

  private final double priorFactor;
  private final double lag;

  Trigger(double priorFactor, double lag) {
    this.priorFactor = priorFactor;
    this.lag = lag;
  }

  /** Such as "half-time". */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** How many times likelier a change is at this moment than in an ordinary half minute. */
  public double priorFactor() {
    return priorFactor;
  }

  /** The seconds within which a change still counts as a response. */
  double lag() {
    return lag;
  }
}
