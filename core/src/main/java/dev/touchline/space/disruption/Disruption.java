package dev.touchline.space.disruption;

import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.numeric.Assignment;
import dev.touchline.numeric.Clamp;
import dev.touchline.space.Defence;
import dev.touchline.space.HeldShape;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How far a defending side is from its own shape in one frame. The shape is laid over the players'
 * centre and players take whichever roles fit best, so shifting and swapping cost nothing.
 */
public record Disruption(Scene scene, List<Displacement> players) {
  /** A block may shrink this far, as it does near its own goal. Stretching always counts. */
  private static final double SMALLEST_SCALE = 0.6;

  public Disruption {
    players = List.copyOf(players);
  }

  /** Where an outfield player is and where their role is, in the scene's coordinates. */
  public record Displacement(PlayerId player, Point place, Point role) {
    public double metres() {
      return place.distanceTo(role);
    }
  }

  /** For each scene of a possession in which the shape is known and all its players are seen. */
  public static List<Disruption> during(Defence defence, List<HeldShape> shapes) {
    List<Disruption> disruptions = new ArrayList<>();
    for (Scene scene : defence.scenes()) {
      List<Mover> outfield = scene.outfieldDefenders();
      HeldShape.at(shapes, defence.side(), Phase.OUT, scene.at())
          .filter(shape -> shape.roles().size() == outfield.size())
          .ifPresent(shape -> disruptions.add(new Disruption(scene, fit(outfield, shape.roles()))));
    }
    return disruptions;
  }

  public Moment at() {
    return scene.at();
  }

  /** The root mean square of the players' distances from their roles. */
  public double metres() {
    double sum = 0;
    for (Displacement player : players) {
      sum += player.metres() * player.metres();
    }
    return Math.sqrt(sum / players.size());
  }

  public Displacement furthest() {
    return players.stream().max(Comparator.comparingDouble(Displacement::metres)).orElseThrow();
  }

  /** The pairing with the largest sum of dot products is the closest at every scale. */
  private static List<Displacement> fit(List<Mover> outfield, List<Point> roles) {
    int count = roles.size();
    Point centre = Point.mean(outfield.stream().map(Mover::place).toList());
    double[] cost = new double[count * count];
    for (int cell = 0; cell < cost.length; cell++) {
      Point place = outfield.get(cell / count).place();
      Point role = roles.get(cell % count);
      cost[cell] = (centre.x() - place.x()) * role.x() + (centre.y() - place.y()) * role.y();
    }
    Assignment assignment = new Assignment(count);
    double agreement = -assignment.solve(cost, count, count);
    double size = roles.stream().mapToDouble(role -> role.dot(role)).sum();
    double scale = Clamp.between(SMALLEST_SCALE, agreement / size, 1);

    List<Displacement> displacements = new ArrayList<>();
    for (int player = 0; player < count; player++) {
      Point role = roles.get(assignment.columnOf(player));
      Point laid = new Point(centre.x() + scale * role.x(), centre.y() + scale * role.y());
      displacements.add(
          new Displacement(outfield.get(player).id(), outfield.get(player).place(), laid));
    }
    return displacements;
  }
}
