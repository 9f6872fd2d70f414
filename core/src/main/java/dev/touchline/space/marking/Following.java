package dev.touchline.space.marking;

import dev.touchline.match.Point;

/**
 * How alike a defender's velocity u and an opponent's v were, both taken relative to the defending
 * block and integrated over time.
 *
 * @param agreement the integral of 2 u·v
 * @param movement the integral of |u|² + |v|²
 */
public record Following(double seconds, double agreement, double movement) {
  static final Following NONE = new Following(0, 0, 0);

  static Following of(double seconds, Point defender, Point opponent) {
    return new Following(
        seconds,
        seconds * 2 * defender.dot(opponent),
        seconds * (defender.dot(defender) + opponent.dot(opponent)));
  }

  /**
   * 1 for a defender who copies every move of an opponent, 0 for one who moves only with the block.
   */
  public double score() {
    return movement > 0 ? Math.max(0, agreement / movement) : 0;
  }

  Following plus(Following other) {
    return new Following(
        seconds + other.seconds, agreement + other.agreement, movement + other.movement);
  }
}
