/** Frames as a defending side sees them: the ground for every study of space. */
@NullMarked
package dev.touchline.space;

import org.jspecify.annotations.NullMarked;
