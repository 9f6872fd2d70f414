package dev.touchline.formation.window;

/**
 * How possessions are gathered into windows, in seconds of play.
 *
 * @param shortestPossession shorter ones give neither side time to take up a shape
 * @param shortestWindow for one closed early, by a substitution or the end of a period
 * @param setPieces whether the play just after corners and free kicks counts
 */
public record WindowSettings(
    double window, double shortestPossession, double shortestWindow, boolean setPieces) {
  /** The paper's. */
  public static final WindowSettings DEFAULT = new WindowSettings(120, 5, 60, true);

  public WindowSettings withoutSetPieces() {
    return new WindowSettings(window, shortestPossession, shortestWindow, false);
  }
}
