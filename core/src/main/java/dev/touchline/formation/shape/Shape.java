package dev.touchline.formation.shape;

import java.util.List;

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

  public int players() {
    return spots.size();
  }

  public Spot spot(int index) {
    return spots.get(index);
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
