/** When a side's shape broke with what went before. */
@NullMarked
package dev.touchline.formation.change;

import org.jspecify.annotations.NullMarked;
