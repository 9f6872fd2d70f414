package dev.touchline.formation.name;

import dev.touchline.match.Line;

/**
 * A place in a formation.
 *
 * @param label as football abbreviates it, such as LB, DM or RCF; unique within a shape
 */
public record Role(String label, Line line) {
  /** Whether it is the left or the right one of two. */
  boolean isPaired() {
    return label.startsWith("L") || label.startsWith("R");
  }
}
