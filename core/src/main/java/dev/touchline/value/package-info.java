/** What shots, actions and players are worth, in goals. */
@NullMarked
package dev.touchline.value;

import org.jspecify.annotations.NullMarked;
