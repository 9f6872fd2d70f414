/** Learning a league's own templates, and choosing how many. */
@NullMarked
package dev.touchline.formation.training;

import org.jspecify.annotations.NullMarked;
