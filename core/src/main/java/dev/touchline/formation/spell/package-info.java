/** A match's conclusions: spells of one shape, their phases, and the changes between them. */
@NullMarked
package dev.touchline.formation.spell;

import org.jspecify.annotations.NullMarked;
