/** From a vendor's translated events to a whole match, by rules that hold for every vendor. */
@NullMarked
package dev.touchline.feed.events;

import org.jspecify.annotations.NullMarked;
