/** What players did with the ball. */
@NullMarked
package dev.touchline.event;

import org.jspecify.annotations.NullMarked;
