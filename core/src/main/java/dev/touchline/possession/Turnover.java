package dev.touchline.possession;

import dev.touchline.match.Pitch;
import dev.touchline.pitch.Third;

/** The ball changing sides in open play, in events and in tracking alike. */
public final class Turnover {
  /** Seconds that the ball may be loose between two sides' spells of control. */
  public static final double LOOSE_SECONDS = 3;

  /** Seconds after a turnover in which neither side is in its shape. */
  public static final double TRANSITION_SECONDS = 5;

  /** Seconds after a turnover in which an attack is a counter-attack. */
  public static final double COUNTER_SECONDS = 15;

  private Turnover() {}

  /** Whether a side that wins the ball, or presses it, at this x does so high up the pitch. */
  public static boolean isHigh(double x, Pitch pitch) {
    return Third.of(x, pitch) == Third.FINAL;
  }
}
