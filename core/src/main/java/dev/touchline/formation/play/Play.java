package dev.touchline.formation.play;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;

/**
 * A possession as one side lived it, cut where that side's players change.
 *
 * @param afterTurnover whether it began with the ball changing sides in open play
 */
public record Play(Phase phase, Interval interval, Personnel personnel, boolean afterTurnover) {}
