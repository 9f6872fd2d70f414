package dev.touchline.formation.habit;

import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Style;

/**
 * One of a team's formations, pooled over every spell that had its name, and how the team used the
 * ball meanwhile.
 *
 * @param matches in how many it was used
 * @param led in how many it was the one held longest
 * @param minutes on the clock, leaving out the time that the team was a player short
 */
public record UsualShape(
    Phase phase,
    String formation,
    PooledShape pooled,
    int matches,
    int led,
    double minutes,
    Style style) {}
