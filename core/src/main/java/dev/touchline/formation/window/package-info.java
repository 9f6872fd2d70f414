/** Two-minute possession windows and the shape observed in each. */
@NullMarked
package dev.touchline.formation.window;

import org.jspecify.annotations.NullMarked;
