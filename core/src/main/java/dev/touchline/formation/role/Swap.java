package dev.touchline.formation.role;

import dev.touchline.match.PlayerId;

/**
 * Two players who stood in each other's usual roles.
 *
 * @param seconds of play for which they did
 * @param share of the play that they had together
 */
public record Swap(PlayerId first, PlayerId second, double seconds, double share) {}
