package dev.touchline.teamwork;

import dev.touchline.history.Team;
import dev.touchline.history.Teammate;

/**
 * A player's worth to one team by the paper's two metrics.
 *
 * @param centrality the passes that they gave or received, weighted by how their passages ended
 * @param frequency the passages that they took part in, weighted likewise
 * @param passes given or received
 */
public record PlayerCentrality(
    Team team, Teammate player, double minutes, double centrality, double frequency, int passes) {}
