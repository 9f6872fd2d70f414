package dev.touchline.value;

/**
 * What one action did to the state of the ball. An action that wins the ball and passes it first
 * time makes two moves.
 *
 * @param action its index among the match's actions
 * @param to for a shot, the same as {@code from}
 */
public record StateChange(int action, Kind kind, BallState from, BallState to) {
  /** The part that the action played. */
  public enum Kind {
    /** A completed pass, a carry, a control or a take-on. */
    ADVANCE,
    SHOT,
    /** An attack that was stopped, whoever has the ball next. It may have won a set piece. */
    BREAKDOWN,
    /** A regain, clearance or foul by the side without the ball. */
    DEFENCE
  }
}
