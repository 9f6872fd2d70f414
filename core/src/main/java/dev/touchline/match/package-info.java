/** Who played whom, when and with what result: the words that every other package shares. */
@NullMarked
package dev.touchline.match;

import org.jspecify.annotations.NullMarked;
