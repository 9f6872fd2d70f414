/** Teams against their competition's norms, and which of the differences will last. */
@NullMarked
package dev.touchline.finding;

import org.jspecify.annotations.NullMarked;
