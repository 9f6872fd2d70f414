/** Imports and analyses many matches on a Spark cluster, into an ordinary workspace. */
@NullMarked
package dev.touchline.spark;

import org.jspecify.annotations.NullMarked;
