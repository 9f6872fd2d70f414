package dev.touchline.join;

import dev.touchline.match.MatchSheet;

/** Two feeds' sheets and what links them. */
record LinkedFeeds(MatchSheet tracking, MatchSheet events, Link link) {}
