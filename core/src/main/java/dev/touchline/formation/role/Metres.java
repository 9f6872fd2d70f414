package dev.touchline.formation.role;

import dev.touchline.formation.name.Role;
import dev.touchline.match.Line;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.ConvexHull;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * How high and how compact a side stood: what the scale factor takes out of a shape. Each is
 * measured frame by frame and averaged, and is NaN where the shape lacks a line that it needs.
 *
 * @param lineHeight from the side's own goal line to the mean of its back line
 * @param length from the deepest outfield player to the highest
 * @param area of the convex hull, in square metres
 * @param backGap from the back line to midfield
 * @param frontGap from midfield to the front line
 */
public record Metres(
    double lineHeight, double length, double width, double area, double backGap, double frontGap) {

  /** Where only the back line's height is known. */
  public static Metres ofHeight(double lineHeight) {
    return new Metres(lineHeight, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
  }

  static Metres of(RoleFit fit, List<Role> roles, Pitch pitch) {
    List<Metres> each = new ArrayList<>();
    for (int index = 0; index < fit.size(); index++) {
      List<Point> places = new ArrayList<>();
      for (int role = 0; role < fit.roles(); role++) {
        places.add(fit.place(index, role));
      }
      double back = depth(places, roles, Line.DEFENCE);
      double middle = depth(places, roles, Line.MIDFIELD);
      each.add(
          new Metres(
              back + pitch.length() / 2,
              extent(places, Point::x),
              extent(places, Point::y),
              ConvexHull.of(places).area(),
              middle - back,
              depth(places, roles, Line.ATTACK) - middle));
    }
    return mean(each, fit::weight);
  }

  /** The mean of some shapes' metres, by their seconds of play. */
  public static Metres norm(List<PooledShape> shapes) {
    return mean(
        shapes.stream().map(PooledShape::metres).toList(), index -> shapes.get(index).seconds());
  }

  private static Metres mean(List<Metres> all, IntToDoubleFunction weight) {
    return new Metres(
        mean(all, weight, Metres::lineHeight),
        mean(all, weight, Metres::length),
        mean(all, weight, Metres::width),
        mean(all, weight, Metres::area),
        mean(all, weight, Metres::backGap),
        mean(all, weight, Metres::frontGap));
  }

  private static double mean(
      List<Metres> all, IntToDoubleFunction weight, ToDoubleFunction<Metres> measure) {
    double sum = 0;
    double total = 0;
    for (int index = 0; index < all.size(); index++) {
      double value = measure.applyAsDouble(all.get(index));
      if (!Double.isNaN(value)) {
        sum += value * weight.applyAsDouble(index);
        total += weight.applyAsDouble(index);
      }
    }
    return sum / total;
  }

  private static double depth(List<Point> places, List<Role> roles, Line line) {
    double sum = 0;
    int players = 0;
    for (int role = 0; role < places.size(); role++) {
      if (roles.get(role).line() == line) {
        sum += places.get(role).x();
        players++;
      }
    }
    return sum / players;
  }

  private static double extent(List<Point> places, ToDoubleFunction<Point> axis) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (Point place : places) {
      least = Math.min(least, axis.applyAsDouble(place));
      most = Math.max(most, axis.applyAsDouble(place));
    }
    return most - least;
  }
}
