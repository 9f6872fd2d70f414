package dev.touchline.join;

import dev.touchline.match.MatchId;
import java.util.List;

/**
 * The finding that two event feeds, or two tracking feeds, are of one match.
 *
 * @param swapped whether one's home team is the other's away team
 * @param players with the first feed's id in the place of the tracking's
 */
public record Duplicate(
    boolean tracking, Extent first, Extent second, boolean swapped, List<Link.PlayerLink> players) {

  /**
   * How much one feed holds.
   *
   * @param minutes of the match in which it has any play
   * @param records its actions or frames
   */
  public record Extent(MatchId feed, int minutes, int records) {}

  public Duplicate {
    players = List.copyOf(players);
  }
}
