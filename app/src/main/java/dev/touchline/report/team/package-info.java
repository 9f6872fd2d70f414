/** The page of one team, and the opposition report that is cut from it. */
@NullMarked
package dev.touchline.report.team;

import org.jspecify.annotations.NullMarked;
