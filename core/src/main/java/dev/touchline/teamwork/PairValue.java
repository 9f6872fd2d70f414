package dev.touchline.teamwork;

import dev.touchline.history.Tally;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;

/**
 * Two teammates' passes to each other, both directions added.
 *
 * @param minutes on the pitch together
 * @param value the paper's: the passes, weighted by how their passages ended
 * @param goalsAdded the threat that those in open play added
 * @param established whether they passed often enough to be ranked
 */
public record PairValue(
    Team team,
    Teammate first,
    Teammate second,
    double minutes,
    Tally passes,
    double value,
    double goalsAdded,
    boolean established) {}
