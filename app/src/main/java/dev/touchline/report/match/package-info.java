/** The page of one match. */
@NullMarked
package dev.touchline.report.match;

import org.jspecify.annotations.NullMarked;
