/** The built-in shapes, and football's names for measured ones. */
@NullMarked
package dev.touchline.formation.name;

import org.jspecify.annotations.NullMarked;
