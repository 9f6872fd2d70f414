/** Makes one match of a tracking feed and an event feed: the same ids, on the same clock. */
@NullMarked
package dev.touchline.join;

import org.jspecify.annotations.NullMarked;
