/** How play divides up: passages, possessions, turnovers and set pieces. */
@NullMarked
package dev.touchline.possession;

import org.jspecify.annotations.NullMarked;
