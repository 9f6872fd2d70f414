/** Formations read from where a side's players act, with no tracking and no declarations. */
@NullMarked
package dev.touchline.formation.action;

import org.jspecify.annotations.NullMarked;
