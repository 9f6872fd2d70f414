package dev.touchline.lineup.goals;

/**
 * What selection reads of one player, mostly as {@link SelectionTerm} describes it.
 *
 * @param keepingBall the part of the attack that comes from not losing the ball
 * @param headers aerial duels won less those lost, per 90
 * @param standardError of attack and defence together, in goals per 90
 */
public record PlayerTraits(
    double form,
    double attack,
    double defence,
    double involvement,
    double experience,
    double keepingBall,
    double headers,
    double standardError) {}
