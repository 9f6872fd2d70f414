package dev.touchline.formation.spell;

import dev.touchline.formation.role.PooledShape;

/** A team's shape in one part of open play. */
public record PhaseShape(GamePhase gamePhase, PooledShape pooled) {}
