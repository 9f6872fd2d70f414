/** Replays of a history in order of time, to measure what each method is worth. */
@NullMarked
package dev.touchline.backtest;

import org.jspecify.annotations.NullMarked;
