/** Results, goals, shots and passes for two elevens. */
@NullMarked
package dev.touchline.forecast;

import org.jspecify.annotations.NullMarked;
