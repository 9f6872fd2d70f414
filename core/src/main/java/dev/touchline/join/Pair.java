package dev.touchline.join;

import dev.touchline.match.MatchSheet;

/** Two feeds' sheets and what links them. */
record Pair(MatchSheet tracking, MatchSheet events, Link link) {}
