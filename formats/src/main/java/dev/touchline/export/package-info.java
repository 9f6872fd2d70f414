/** Files for other tools. */
@NullMarked
package dev.touchline.export;

import org.jspecify.annotations.NullMarked;
