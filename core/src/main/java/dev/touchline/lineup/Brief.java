package dev.touchline.lineup;

import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the coach asks of a selection. Start from {@link #of(TeamId)}.
 *
 * @param formation such as 4-2-3-1; null for the shapes that the team uses
 * @param bounds on the lines of those shapes
 * @param mustPlay who start even if they are taken to be out
 * @param signings players of other teams who may be picked
 * @param canPlay positions that players can fill besides those in which they have played
 * @param beta the weight of interactional alignment in the pair model
 * @param recentSquads only those named in this many latest squads are available
 */
public record Brief(
    TeamId team,
    Objective objective,
    @Nullable String formation,
    Bounds bounds,
    @Nullable TeamId opponent,
    Set<PlayerId> unavailable,
    Set<PlayerId> mustPlay,
    List<Signing> signings,
    Map<PlayerId, Position> canPlay,
    double beta,
    int recentSquads) {
  public static final Objective DEFAULT_OBJECTIVE = Objective.GOALS;

  public Brief {
    unavailable = Set.copyOf(unavailable);
    mustPlay = Set.copyOf(mustPlay);
    signings = List.copyOf(signings);
    canPlay = Map.copyOf(canPlay);
    if (!(beta >= 0 && beta <= 1)) {
      throw new RefusedException("The weight of alignment must be from 0 to 1, not " + beta + ".");
    }
  }

  /** The best side by the default objective, against an average opponent. */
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
        Bounds.ANY,
        null,
        unavailable,
        mustPlay,
        List.of(),
        Map.of(),
        Valuation.DEFAULT_ALIGNMENT,
        TeamState.RECENT_SQUADS);
  }

  public Brief by(Objective other) {
    return new Brief(
        team,
        other,
        formation,
        bounds,
        opponent,
        unavailable,
        mustPlay,
        signings,
        canPlay,
        beta,
        recentSquads);
  }

  public Brief against(@Nullable TeamId other) {
    return new Brief(
        team,
        objective,
        formation,
        bounds,
        other,
        unavailable,
        mustPlay,
        signings,
        canPlay,
        beta,
        recentSquads);
  }

  /** With these players to choose from and to leave out, in place of its own. */
  public Brief withPlayers(List<Signing> from, Set<PlayerId> out) {
    return new Brief(
        team,
        objective,
        formation,
        bounds,
        opponent,
        out,
        mustPlay,
        from,
        canPlay,
        beta,
        recentSquads);
  }

  /** The same brief without its formation. */
  public Brief inAnyShape() {
    return new Brief(
        team,
        objective,
        null,
        bounds,
        opponent,
        unavailable,
        mustPlay,
        signings,
        canPlay,
        beta,
        recentSquads);
  }
}
