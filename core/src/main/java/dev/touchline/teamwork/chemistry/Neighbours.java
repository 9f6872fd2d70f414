package dev.touchline.teamwork.chemistry;

import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Estimate;

/**
 * How well two teammates defend the space between them.
 *
 * @param minutes in which they held neighbouring zones
 * @param prevented what those opponents usually achieve there, less what they did, in goals
 * @param per90 the underlying rate, of which most is the whole team's doing
 * @param aboveTeam the part of that rate which is the pair's own
 * @param established whether they have played together enough to be ranked
 */
public record Neighbours(
    TeamId team,
    PlayerId first,
    PlayerId second,
    double minutes,
    double prevented,
    Estimate per90,
    double aboveTeam,
    boolean established) {}
