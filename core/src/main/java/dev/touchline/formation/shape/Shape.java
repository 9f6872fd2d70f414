package dev.touchline.formation.shape;

import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A team's outfield players about their centre, attacking towards +x with their left at +y. */
public record Shape(List<Spot> spots) {
  /** Outfield players in a full side. */
  public static final int FULL_SIDE = 10;

  public Shape {
    spots = List.copyOf(spots);
  }

  /** The same spots, moved so that their centre is the origin. */
  public static Shape centred(List<Spot> spots) {
    double x = spots.stream().mapToDouble(Spot::x).sum() / spots.size();
    double y = spots.stream().mapToDouble(Spot::y).sum() / spots.size();
    return new Shape(
        spots.stream().map(spot -> new Spot(spot.x() - x, spot.y() - y, spot.spread())).toList());
  }

  /** The weighted mean, spot by spot, of shapes whose players are in the same order. */
  public static Shape mean(List<Shape> shapes, IntToDoubleFunction weight) {
    double total = IntStream.range(0, shapes.size()).mapToDouble(weight).sum();
    List<Spot> spots = new ArrayList<>();
    for (int player = 0; player < shapes.get(0).players(); player++) {
      double x = 0;
      double y = 0;
      Covariance spread = Covariance.ZERO;
      for (int index = 0; index < shapes.size(); index++) {
        Spot spot = shapes.get(index).spot(player);
        double share = weight.applyAsDouble(index) / total;
        x += share * spot.x();
        y += share * spot.y();
        spread = spread.plus(spot.spread().times(share));
      }
      spots.add(new Spot(x, y, spread));
    }
    return new Shape(spots);
  }

  public int players() {
    return spots.size();
  }

  public Spot spot(int index) {
    return spots.get(index);
  }

  public List<Point> means() {
    return spots.stream().map(Spot::mean).toList();
  }

  public Outline outline() {
    return Outline.of(means());
  }

  /** The spots at these indices. */
  public Shape reordered(int[] order) {
    return new Shape(IntStream.of(order).mapToObj(spots::get).toList());
  }

  /** The sum of |mean|² + trace(spread) over players, in square metres. */
  public double size() {
    double size = 0;
    for (Spot spot : spots) {
      size += spot.x() * spot.x() + spot.y() * spot.y() + spot.spread().trace();
    }
    return size;
  }

  /** Expanded about the centre: means by the factor and spreads by its square. */
  public Shape scaled(double factor) {
    return new Shape(spots.stream().map(spot -> spot.scaled(factor)).toList());
  }
}
