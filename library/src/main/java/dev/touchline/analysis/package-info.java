/** Runs the algorithms on a workspace. The command line, the pages and programs all call these. */
@NullMarked
package dev.touchline.analysis;

import org.jspecify.annotations.NullMarked;
