package dev.touchline.formation.habit;

/**
 * Something that a team can do in a situation.
 *
 * @param from the defending shape of a pairing, or the shape that a change left; otherwise empty
 * @param formation the shape held, the attacking shape of a pairing, or what was changed to
 */
record Choice(Situation situation, Habit.Kind kind, String from, String formation) {}
