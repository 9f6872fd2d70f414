/** Picking a side as a coach does: who is available, in what shape, and at what cost. */
@NullMarked
package dev.touchline.lineup;

import org.jspecify.annotations.NullMarked;
