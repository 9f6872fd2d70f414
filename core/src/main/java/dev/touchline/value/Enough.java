package dev.touchline.value;

import dev.touchline.numeric.Clamp;
import java.util.Collection;
import java.util.function.ToDoubleFunction;

/**
 * How much must have been seen of a player, a pair or a chain before it is called one of the best.
 */
public enum Enough {
  PLAYER_MINUTES(900),
  PAIR_MINUTES(450),
  PAIR_PASSES(20),
  CHAIN_RUNS(3);

  /** Over a few matches nobody has much, so this share of the most that anyone has will do. */
  private static final double SHARE_OF_MOST = 1 / 3.0;

  private final double alwaysEnough;

  Enough(double alwaysEnough) {
    this.alwaysEnough = alwaysEnough;
  }

  /** The least that will do among some rivals. Once is never enough. */
  public <T> double least(Collection<T> rivals, ToDoubleFunction<T> amount) {
    double most = rivals.stream().mapToDouble(amount).max().orElse(0);
    return Clamp.between(2, SHARE_OF_MOST * most, alwaysEnough);
  }
}
