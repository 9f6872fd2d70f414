/** The stretches of a match that are worth watching, and where they lie in its video. */
@NullMarked
package dev.touchline.clip;

import org.jspecify.annotations.NullMarked;
