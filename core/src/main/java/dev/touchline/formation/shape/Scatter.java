package dev.touchline.formation.shape;

/** Gathers positions into their mean and spread. */
public final class Scatter {
  /** Added to every measured spread, so that none is singular. */
  private static final Covariance FLOOR = new Covariance(0.25, 0, 0.25);

  private int count;
  private double sumX;
  private double sumY;
  private double sumXx;
  private double sumXy;
  private double sumYy;

  public void add(double x, double y) {
    count++;
    sumX += x;
    sumY += y;
    sumXx += x * x;
    sumXy += x * y;
    sumYy += y * y;
  }

  public int count() {
    return count;
  }

  /** The mean and covariance of at least one position, the covariance raised by the floor. */
  public Spot spot() {
    double x = sumX / count;
    double y = sumY / count;
    Covariance spread =
        new Covariance(sumXx / count - x * x, sumXy / count - x * y, sumYy / count - y * y);
    return new Spot(x, y, spread.plus(FLOOR));
  }
}
