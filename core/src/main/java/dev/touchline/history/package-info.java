/** Which matches a question is about, and what was known of teams and players by then. */
@NullMarked
package dev.touchline.history;

import org.jspecify.annotations.NullMarked;
