package dev.touchline.drawing;

/**
 * How much of a page's twelve columns something takes. A drawing is made at the size it is shown,
 * so lettering is the same size in all of them.
 */
public enum Width {
  QUARTER(3),
  THIRD(4),
  HALF(6),
  TWO_THIRDS(8),
  FULL(12);

  private static final int COLUMN_AND_GUTTER = 82;
  private static final int GUTTER = 24;

  private final int columns;

  Width(int columns) {
    this.columns = columns;
  }

  public int columns() {
    return columns;
  }

  public int pixels() {
    return columns * COLUMN_AND_GUTTER - GUTTER;
  }
}
