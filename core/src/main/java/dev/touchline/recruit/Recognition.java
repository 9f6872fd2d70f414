package dev.touchline.recruit;

import dev.touchline.match.PlayerId;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * How often a player's other half-season, passed off as somebody else, is found to be the likest.
 *
 * @param candidates the half-seasons with enough minutes
 * @param cases those whose other half is among them
 * @param first the share of cases in which it comes first
 * @param amongTen the share in which it is among the first ten
 */
public record Recognition(int candidates, int cases, double first, double amongTen) {
  private static final String LATER = " later";
  private static final int LISTED = 10;

  /** The id under which a player's second half-season is added to the styles. */
  public static PlayerId later(PlayerId player) {
    return new PlayerId(player.vendor(), player.id() + LATER);
  }

  public static Recognition of(PlayingStyles halves, double fewestMinutes) {
    Similarity similarity = new Similarity(halves);
    List<PlayerId> candidates =
        halves.players().stream()
            .filter(player -> halves.minutes(player) >= fewestMinutes)
            .toList();
    List<Integer> ranks =
        candidates.stream()
            .filter(player -> candidates.contains(later(player)))
            .flatMap(
                player ->
                    Stream.of(
                        rank(similarity, player, later(player), candidates),
                        rank(similarity, later(player), player, candidates)))
            .toList();
    return new Recognition(
        candidates.size(),
        ranks.size(),
        (double) Collections.frequency(ranks, 0) / ranks.size(),
        1 - (double) Collections.frequency(ranks, -1) / ranks.size());
  }

  /** From 0; -1 if it is not listed. */
  private static int rank(
      Similarity similarity, PlayerId player, PlayerId other, List<PlayerId> candidates) {
    return similarity.to(player, candidates, LISTED).stream()
        .map(Similarity.Likeness::other)
        .toList()
        .indexOf(other);
  }
}
