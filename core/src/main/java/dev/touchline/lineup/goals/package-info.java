/** What an eleven is worth in goals, and why. */
@NullMarked
package dev.touchline.lineup.goals;

import org.jspecify.annotations.NullMarked;
