/** The figures, words and look-ups that several kinds of page share. */
@NullMarked
package dev.touchline.report.common;

import org.jspecify.annotations.NullMarked;
