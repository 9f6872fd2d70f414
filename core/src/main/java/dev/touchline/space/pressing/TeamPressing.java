package dev.touchline.space.pressing;

import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A team's pressing in those of its matches that have one kind of frames. Without velocities every
 * side seems to press less, so the two kinds are never pooled or compared.
 */
public record TeamPressing(
    TeamId team, boolean usesVelocities, List<Pressing> byMatch, Pressing pressing) {
  /** A match with fewer frames of a phase says nothing about it. */
  private static final int FEWEST_FRAMES = 10;

  public TeamPressing {
    byMatch = List.copyOf(byMatch);
  }

  public static TeamPressing of(TeamId team, boolean usesVelocities, List<Pressing> byMatch) {
    return new TeamPressing(team, usesVelocities, byMatch, Pressing.pooled(byMatch));
  }

  public int matches() {
    return byMatch.size();
  }

  /** The mean of the matches' shares of time under pressure in a phase; NaN without any. */
  public double pressedShare(GamePhase phase) {
    return shares(phase).average().orElse(Double.NaN);
  }

  /** The same over the other teams' matches that have this kind of frames. */
  public double normAmong(List<TeamPressing> teams, GamePhase phase) {
    return teams.stream()
        .filter(other -> !other.team.equals(team) && other.usesVelocities == usesVelocities)
        .flatMapToDouble(other -> other.shares(phase))
        .average()
        .orElse(Double.NaN);
  }

  private DoubleStream shares(GamePhase phase) {
    return byMatch.stream()
        .map(match -> match.in(phase))
        .filter(pressure -> pressure.frames() >= FEWEST_FRAMES)
        .mapToDouble(Pressure::pressedShare);
  }
}
