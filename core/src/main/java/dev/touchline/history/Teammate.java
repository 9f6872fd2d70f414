package dev.touchline.history;

import dev.touchline.match.PlayerId;

/** A player in a result: the id and the name to show. */
public record Teammate(PlayerId id, String name) {}
