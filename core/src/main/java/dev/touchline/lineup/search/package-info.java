/** The exact search for the best eleven, for any places to fill and any values. */
@NullMarked
package dev.touchline.lineup.search;

import org.jspecify.annotations.NullMarked;
