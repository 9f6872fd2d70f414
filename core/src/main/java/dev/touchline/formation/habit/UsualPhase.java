package dev.touchline.formation.habit;

import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.spell.GamePhase;

/**
 * A team's usual shape in one part of open play.
 *
 * @param matches those that it is pooled from
 */
public record UsualPhase(GamePhase gamePhase, PooledShape pooled, int matches) {}
