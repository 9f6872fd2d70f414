package dev.touchline.space.pressing;

import dev.touchline.match.TeamId;

/**
 * A team's pressing over some matches.
 *
 * @param usesVelocities false if any of them had frames too sparse to give velocities
 */
public record TeamPressing(TeamId team, int matches, boolean usesVelocities, Pressing pressing) {}
