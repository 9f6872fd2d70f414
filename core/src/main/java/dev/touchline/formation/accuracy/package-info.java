/** How often shapes and changes are read rightly, where something else says what they were. */
@NullMarked
package dev.touchline.formation.accuracy;

import org.jspecify.annotations.NullMarked;
