package dev.touchline.formation.shape;

import dev.touchline.match.Point;

/** Where one player or role stands, in metres from the team's centre, and how far he strays. */
public record Spot(double x, double y, Covariance spread) {
  public Point mean() {
    return new Point(x, y);
  }

  Spot scaled(double factor) {
    return new Spot(x * factor, y * factor, spread.times(factor * factor));
  }
}
