/** The front page: every team and match of the workspace. */
@NullMarked
package dev.touchline.report.league;

import org.jspecify.annotations.NullMarked;
