/** The chances that each shape made and conceded. */
@NullMarked
package dev.touchline.space.chance;

import org.jspecify.annotations.NullMarked;
