/** The two papers together: the best eleven for a shape that a team was measured in. */
@NullMarked
package dev.touchline.lineup.shape;

import org.jspecify.annotations.NullMarked;
