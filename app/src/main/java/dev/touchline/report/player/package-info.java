/** A player's report, and the squad lists that lead to it. */
@NullMarked
package dev.touchline.report.player;

import org.jspecify.annotations.NullMarked;
