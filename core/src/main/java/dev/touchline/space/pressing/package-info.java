/** How hard, how high and how often a side presses the player on the ball. */
@NullMarked
package dev.touchline.space.pressing;

import org.jspecify.annotations.NullMarked;
