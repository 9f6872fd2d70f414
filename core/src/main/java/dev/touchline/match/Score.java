package dev.touchline.match;

/** Goals, extra time included and shoot-outs left out. */
public record Score(int home, int away) {
  public int of(Side side) {
    return side == Side.HOME ? home : away;
  }

  /** Goals ahead; negative when behind. */
  public int leadOf(Side side) {
    return of(side) - of(side.opponent());
  }

  @Override
  public String toString() {
    return home + "-" + away;
  }
}
