package dev.touchline.formation.shape;

/** Spread of a position, in square metres. */
public record Covariance(double xx, double xy, double yy) {
  public static final Covariance ZERO = new Covariance(0, 0, 0);

  /**
   * An ellipse about a mean.
   *
   * @param angle of the major axis, in radians from +x towards +y
   */
  public record Ellipse(double majorRadius, double minorRadius, double angle) {}

  public double trace() {
    return xx + yy;
  }

  /** Clamped, because rounding can push a singular matrix just below zero. */
  public double determinant() {
    return Math.max(0, xx * yy - xy * xy);
  }

  public Covariance plus(Covariance other) {
    return new Covariance(xx + other.xx, xy + other.xy, yy + other.yy);
  }

  public Covariance times(double factor) {
    return new Covariance(xx * factor, xy * factor, yy * factor);
  }

  /** The region that holds a share of positions. In 2D, 68% needs 1.51 sigma and not one. */
  public Ellipse covering(double share) {
    double sigmasSquared = -2 * Math.log(1 - share);
    double halfGap = Math.hypot((xx - yy) / 2, xy);
    return new Ellipse(
        Math.sqrt(sigmasSquared * (trace() / 2 + halfGap)),
        Math.sqrt(sigmasSquared * Math.max(0, trace() / 2 - halfGap)),
        Math.atan2(2 * xy, xx - yy) / 2);
  }
}
