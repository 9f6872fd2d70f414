package dev.touchline.drawing;

/**
 * Values at the centres of equal cells that cover a pitch. Columns run towards +x, rows towards +y.
 */
public record Surface(int columns, int rows, Values values) {
  /** Looks up one cell. */
  @FunctionalInterface
  public interface Values {
    double at(int column, int row);
  }
}
