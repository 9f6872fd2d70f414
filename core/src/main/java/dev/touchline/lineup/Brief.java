package dev.touchline.lineup;

import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the coach asks of a selection.
 *
 * @param formation such as 4-2-3-1, for sided positions; null for any shape within the bounds
 * @param canPlay positions that players can fill besides those in which they have played
 * @param beta the weight of interactional alignment in the pair model
 * @param recentSquads a player is available if he was named in one of this many latest squads
 */
public record Brief(
    TeamId team,
    Objective objective,
    @Nullable String formation,
    Bounds bounds,
    Set<PlayerId> unavailable,
    Set<PlayerId> mustPlay,
    Map<PlayerId, Post> canPlay,
    double beta,
    int recentSquads) {

  public static final Objective DEFAULT_OBJECTIVE = Objective.PAIRS;
  public static final int DEFAULT_RECENT_SQUADS = 10;

  public Brief {
    unavailable = Set.copyOf(unavailable);
    mustPlay = Set.copyOf(mustPlay);
    canPlay = Map.copyOf(canPlay);
    if (!(beta >= 0 && beta <= 1)) {
      throw new RefusedException("The weight of alignment must be from 0 to 1, not " + beta + ".");
    }
  }

  /** The best side by the default objective, with everyone fit. */
  public static Brief of(TeamId team) {
    return of(team, DEFAULT_OBJECTIVE, null, Set.of(), Set.of());
  }

  /** The everyday choices, with defaults for the rest. */
  public static Brief of(
      TeamId team,
      Objective objective,
      @Nullable String formation,
      Set<PlayerId> unavailable,
      Set<PlayerId> mustPlay) {
    return new Brief(
        team,
        objective,
        formation,
        Bounds.PAPER,
        unavailable,
        mustPlay,
        Map.of(),
        Valuation.DEFAULT_ALIGNMENT,
        DEFAULT_RECENT_SQUADS);
  }

  /** The same brief without its formation. */
  public Brief inAnyShape() {
    return new Brief(
        team, objective, null, bounds, unavailable, mustPlay, canPlay, beta, recentSquads);
  }
}
