/** The parts of the pitch, for a side that attacks +x with its left at +y. */
@NullMarked
package dev.touchline.pitch;

import org.jspecify.annotations.NullMarked;
