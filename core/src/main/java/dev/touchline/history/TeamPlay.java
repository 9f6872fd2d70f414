package dev.touchline.history;

import dev.touchline.match.PlayerId;
import java.util.List;

/**
 * What one side did with the ball in one match, small enough to keep for a whole season.
 *
 * @param links name their players by their index in {@code players}
 */
public record TeamPlay(Totals totals, List<Involvement> players, List<Link> links) {
  static final TeamPlay NONE = new TeamPlay(new Totals(0, 0, 0, Tally.NONE), List.of(), List.of());

  /**
   * The side's counts.
   *
   * @param passes attempted in open play
   * @param linkedPasses the links added up
   */
  public record Totals(int passes, int shots, int shotsOnTarget, Tally linkedPasses) {}

  /** The passages that a player took part in, once each, and where they touched the ball. */
  public record Involvement(PlayerId player, Tally passages, Touches touches) {}

  /** The completed passes from one player to another. */
  public record Link(int from, int to, Tally passes) {}

  /** The players' passages added up. */
  public Tally appearances() {
    return players.stream().map(Involvement::passages).reduce(Tally.NONE, Tally::plus);
  }
}
