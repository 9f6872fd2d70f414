package dev.touchline.formation.shape;

import dev.touchline.match.Point;

/** Where one player or role stands, in metres from the team's centre, and the spread about that. */
public record Spot(double x, double y, Covariance spread) {
  public Point mean() {
    return new Point(x, y);
  }

  public Spot withSpread(Covariance other) {
    return new Spot(x, y, other);
  }

  Spot scaled(double factor) {
    return new Spot(x * factor, y * factor, spread.times(factor * factor));
  }
}
