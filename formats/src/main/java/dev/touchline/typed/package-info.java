/** Reads tables as people type them and as spreadsheets save them. */
@NullMarked
package dev.touchline.typed;

import org.jspecify.annotations.NullMarked;
