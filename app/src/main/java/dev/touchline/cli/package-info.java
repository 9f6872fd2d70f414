/** The command line. A command parses its options, calls an analysis and prints the result. */
@NullMarked
package dev.touchline.cli;

import org.jspecify.annotations.NullMarked;
