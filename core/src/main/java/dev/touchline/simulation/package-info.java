/** Seeded matches with tracking, the events of the same play, and the truth that was planted. */
@NullMarked
package dev.touchline.simulation;

import org.jspecify.annotations.NullMarked;
