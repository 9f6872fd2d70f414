package dev.touchline.formation.name;

import dev.touchline.formation.shape.Covariance;

/**
 * The kinds of role in the built-in shapes. Each has the standard deviation, in metres, with which
 * teams that play the same formation differ in its depth and its width.
 */
enum RoleKind {
  CB(0.9, 1.1),
  B(1.5, 1.3),
  WB(2.0, 1.3),
  DM(1.3, 1.5),
  CM(1.6, 1.5),
  M(1.8, 1.6),
  W(1.8, 1.8),
  AM(1.8, 2.4),
  CF(1.4, 2.0);

  private final double depthSigma;
  private final double widthSigma;

  RoleKind(double depthSigma, double widthSigma) {
    this.depthSigma = depthSigma;
    this.widthSigma = widthSigma;
  }

  Covariance variation() {
    return new Covariance(depthSigma * depthSigma, 0, widthSigma * widthSigma);
  }
}
