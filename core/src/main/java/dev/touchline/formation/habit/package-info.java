/** What teams do from match to match. */
@NullMarked
package dev.touchline.formation.habit;

import org.jspecify.annotations.NullMarked;
