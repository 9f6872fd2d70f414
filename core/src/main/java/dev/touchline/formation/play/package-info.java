/** One side's frames, sampled and turned to attack +x, and the paper's measure of their shape. */
@NullMarked
package dev.touchline.formation.play;

import org.jspecify.annotations.NullMarked;
