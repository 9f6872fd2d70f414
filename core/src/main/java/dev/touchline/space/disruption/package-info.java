/** How far a defending side is pulled from its own shape, and what comes of it. */
@NullMarked
package dev.touchline.space.disruption;

import org.jspecify.annotations.NullMarked;
