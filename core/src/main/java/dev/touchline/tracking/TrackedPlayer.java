package dev.touchline.tracking;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;

/** A player who is seen in a period, and their path through it. */
public record TrackedPlayer(PlayerId id, Side side, Track track) {}
