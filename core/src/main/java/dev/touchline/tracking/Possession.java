package dev.touchline.tracking;

import dev.touchline.match.Interval;
import dev.touchline.match.Side;

/** An unbroken stretch of one side on the ball. A turnover or a stoppage ends it. */
public record Possession(Side side, Interval interval) {}
