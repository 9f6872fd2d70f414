/** Touchline as a library. Start at {@link dev.touchline.Touchline}. */
@NullMarked
package dev.touchline;

import org.jspecify.annotations.NullMarked;
