/** The one account of who played where: in a match, and over many. */
@NullMarked
package dev.touchline.formation.position;

import org.jspecify.annotations.NullMarked;
