package dev.touchline.space;

import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;

/**
 * A player at an instant.
 *
 * @param velocity metres a second; zero where the frames are too sparse to give one
 */
public record Mover(PlayerId id, boolean keeper, Point place, Point velocity) {}
