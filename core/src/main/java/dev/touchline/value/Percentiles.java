package dev.touchline.value;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Where a player stands among the regulars at their position. */
public final class Percentiles {
  private final List<PlayerValue> regulars;

  public Percentiles(List<PlayerValue> peers) {
    this(peers, regularMinutes(peers));
  }

  public Percentiles(List<PlayerValue> peers, double leastMinutes) {
    regulars = peers.stream().filter(player -> player.minutes() >= leastMinutes).toList();
  }

  /**
   * The minutes that it takes to be a regular among these players, and so to be called the best.
   */
  public static double regularMinutes(List<PlayerValue> players) {
    return Enough.PLAYER_MINUTES.least(players, PlayerValue::minutes);
  }

  /** From 0 to 100; NaN if the position has no regulars. */
  public double of(PlayerValue player) {
    return of(player, one -> one.value().value());
  }

  public double of(PlayerValue player, ValuePart part) {
    return of(player, one -> one.part(part).value());
  }

  private double of(PlayerValue player, ToDoubleFunction<PlayerValue> figure) {
    double own = figure.applyAsDouble(player);
    return regulars.stream()
        .filter(peer -> peer.position() == player.position())
        .mapToDouble(peer -> 50 + 50 * Math.signum(own - figure.applyAsDouble(peer)))
        .average()
        .orElse(Double.NaN);
  }
}
