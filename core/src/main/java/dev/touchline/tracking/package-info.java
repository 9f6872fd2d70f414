/** Where everybody was, frame by frame, in metres from the centre spot. */
@NullMarked
package dev.touchline.tracking;

import org.jspecify.annotations.NullMarked;
