/** Who follows whom, and who holds a zone. */
@NullMarked
package dev.touchline.space.marking;

import org.jspecify.annotations.NullMarked;
