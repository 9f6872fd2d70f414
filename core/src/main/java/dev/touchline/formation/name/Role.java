package dev.touchline.formation.name;

import dev.touchline.match.Line;
import dev.touchline.match.Position;

/**
 * A place in a formation.
 *
 * @param label as football abbreviates it, such as LB, DM or RCF; unique within a shape
 * @param line the one that the formation's name counts it in
 */
public record Role(String label, Line line, Position position) {
  public static final Role GOALKEEPER = of(Position.GOALKEEPER, 0, Line.GOAL);

  /** A central position takes its letter from the flank: 1 left, -1 right, 0 neither. */
  public static Role of(Position position, int flank, Line line) {
    String side = position.flank() != 0 || flank == 0 ? "" : flank > 0 ? "L" : "R";
    return new Role(side + position.abbreviation(), line, position);
  }

  /** 1 for the left one of two, -1 for the right one, and otherwise 0. */
  public int flank() {
    return label.startsWith("L") ? 1 : label.startsWith("R") ? -1 : 0;
  }
}
