package dev.touchline.teamwork;

import dev.touchline.history.Tally;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;

/**
 * Two teammates' passes to each other, both directions added.
 *
 * @param minutes on the pitch together
 */
public record PairValue(
    Team team, Teammate first, Teammate second, double minutes, Tally passes, double value) {}
