package dev.touchline.lineup.goals;

import dev.touchline.match.Position;
import dev.touchline.numeric.Clamp;
import java.util.List;

/**
 * How an opponent differs from the average one. Each figure is 0 for average, and within ±1.
 *
 * @param creates their chances, over the competition's mean, less 1
 * @param concedes likewise the chances that they allow
 * @param air likewise the aerial duels in their matches
 * @param press likewise how often they win the ball high
 * @param left what our left flank faces
 */
public record Opposition(
    double creates, double concedes, double air, double press, Flank left, Flank right) {
  static final Opposition AVERAGE = new Opposition(0, 0, 0, 0, Flank.AVERAGE, Flank.AVERAGE);

  /** How dangerous their players on one flank are, and how easy to get past. */
  public record Flank(double threat, double weakness) {
    static final Flank AVERAGE = new Flank(0, 0);

    /** Goals per 90 by which a flank's players are far from the average. */
    private static final double WIDE_MARGIN = 0.2;

    private static final int USUAL_PLAYERS = 2;

    /** A lone wing-back gives half a margin less of both attack and defence. */
    static Flank of(List<PlayerTraits> players) {
      double numbers = (players.size() - USUAL_PLAYERS) / 2.0;
      double attack = players.stream().mapToDouble(PlayerTraits::attack).sum() / WIDE_MARGIN;
      double defence = players.stream().mapToDouble(PlayerTraits::defence).sum() / WIDE_MARGIN;
      return new Flank(
          Clamp.between(-1, attack + numbers, 1), Clamp.between(-1, -defence - numbers, 1));
    }
  }

  Flank facing(Position position) {
    return position.flank() == 0 ? Flank.AVERAGE : position.flank() > 0 ? left : right;
  }
}
