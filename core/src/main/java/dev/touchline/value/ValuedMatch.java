package dev.touchline.value;

import dev.touchline.match.MatchSheet;

/** A match with its values. */
public record ValuedMatch(MatchSheet sheet, MatchValues values) {}
