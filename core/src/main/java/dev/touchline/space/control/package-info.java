/** Who would get to the ball where, and where a defending shape is weak. */
@NullMarked
package dev.touchline.space.control;

import org.jspecify.annotations.NullMarked;
