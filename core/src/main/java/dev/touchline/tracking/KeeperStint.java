package dev.touchline.tracking;

import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;

/** Who kept goal for a side, and when. */
public record KeeperStint(Side side, PlayerId player, Interval interval) {}
