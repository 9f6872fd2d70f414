package dev.touchline.value;

/** An amount per 90 minutes, gathered match by match, with what it takes to tell its noise. */
public final class Rate {
  private double amount;
  private double nineties;
  private double amountSquares;
  private double products;
  private double ninetiesSquares;

  public void add(double more, double inNineties) {
    amount += more;
    nineties += inNineties;
    amountSquares += more * more;
    products += more * inNineties;
    ninetiesSquares += inNineties * inNineties;
  }

  public double nineties() {
    return nineties;
  }

  /** 0 without any time. */
  public double per90() {
    return nineties > 0 ? amount / nineties : 0;
  }

  /** The matches' squared departures from the rate. */
  double scatter() {
    double rate = per90();
    return Math.max(0, amountSquares - 2 * rate * products + rate * rate * ninetiesSquares);
  }

  /** What the scatter would be if a whole match's variance were 1. */
  double freedom() {
    return nineties > 0 ? nineties - ninetiesSquares / nineties : 0;
  }
}
