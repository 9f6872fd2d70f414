/** A team before its next match: who is available, where each can play, and in which shapes. */
@NullMarked
package dev.touchline.lineup.squad;

import org.jspecify.annotations.NullMarked;
