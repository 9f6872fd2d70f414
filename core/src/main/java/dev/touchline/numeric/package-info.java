/** Mathematics that knows no football. */
@NullMarked
package dev.touchline.numeric;

import org.jspecify.annotations.NullMarked;
