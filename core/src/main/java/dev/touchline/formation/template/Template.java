package dev.touchline.formation.template;

import dev.touchline.formation.shape.Shape;
import java.util.List;

/**
 * A shape that windows are compared with.
 *
 * @param number from one, unique in its library
 * @param shape whose spreads are those of a role's mean position from window to window
 * @param roles labels, in the order of the shape's spots
 * @param inShare the share of its windows in which the team had the ball
 * @param windows how many it was learnt from; zero for a built-in one
 */
public record Template(
    int number, String formation, Shape shape, List<String> roles, double inShare, int windows) {
  public Template {
    roles = List.copyOf(roles);
  }
}
