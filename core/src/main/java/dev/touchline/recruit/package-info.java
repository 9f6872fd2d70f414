/** Players of other clubs: who plays like whom, and who may be considered. */
@NullMarked
package dev.touchline.recruit;

import org.jspecify.annotations.NullMarked;
