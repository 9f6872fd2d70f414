/** From what a vendor's files say to a whole match, by rules that hold for every vendor. */
@NullMarked
package dev.touchline.feed;

import org.jspecify.annotations.NullMarked;
