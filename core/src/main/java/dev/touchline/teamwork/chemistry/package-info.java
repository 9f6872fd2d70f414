/** Pair values that do not merely count minutes: threat added per 90 shared minutes. */
@NullMarked
package dev.touchline.teamwork.chemistry;

import org.jspecify.annotations.NullMarked;
