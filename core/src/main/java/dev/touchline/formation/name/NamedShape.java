package dev.touchline.formation.name;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import java.util.List;

/**
 * A built-in shape. The left and right roles of a post are next to each other.
 *
 * @param phase the phase in which a formation looks like this; {@link Phase#BOTH} for an average
 * @param weight how common it is, relative to the others
 * @param shape whose spreads say how much teams that play it differ
 * @param roles in the order of the shape's spots
 */
public record NamedShape(
    String formation, Phase phase, double weight, Shape shape, List<Role> roles) {
  public NamedShape {
    roles = List.copyOf(roles);
  }
}
