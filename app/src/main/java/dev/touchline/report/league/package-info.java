/** A season's page, and the front page of a workspace that holds several. */
@NullMarked
package dev.touchline.report.league;

import org.jspecify.annotations.NullMarked;
