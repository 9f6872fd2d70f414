/** Who the manager will start. */
@NullMarked
package dev.touchline.lineup.prediction;

import org.jspecify.annotations.NullMarked;
