package dev.touchline.drawing;

import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.Clamp;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Values at the centres of equal cells that cover a pitch. */
public final class Surface {
  private final Pitch pitch;
  private final int columns;
  private final int rows;
  private final double[] values;

  private Surface(Pitch pitch, int columns, int rows) {
    this.pitch = pitch;
    this.columns = columns;
    this.rows = rows;
    values = new double[columns * rows];
  }

  /** Asks once for the value at the centre of each cell, in metres from the centre spot. */
  public static Surface sampled(Pitch pitch, int columns, int rows, ToDoubleFunction<Point> value) {
    Surface surface = new Surface(pitch, columns, rows);
    Arrays.setAll(
        surface.values, cell -> value.applyAsDouble(surface.place(cell % columns, cell / columns)));
    return surface;
  }

  /**
   * How thickly some places lie, as a share of where they lie thickest.
   *
   * @param blur the standard deviation of the Gaussian kernel, in metres
   */
  public static Surface density(Pitch pitch, List<Point> places, double blur) {
    Surface surface =
        sampled(
            pitch,
            (int) (2 * pitch.length() / blur),
            (int) (2 * pitch.width() / blur),
            cell ->
                places.stream()
                    .mapToDouble(place -> place.distanceTo(cell) / blur)
                    .filter(z -> z < 3)
                    .map(z -> Math.exp(-z * z / 2))
                    .sum());
    double most = Arrays.stream(surface.values).reduce(Double.MIN_VALUE, Math::max);
    Arrays.setAll(surface.values, cell -> surface.values[cell] / most);
    return surface;
  }

  int columns() {
    return columns;
  }

  int rows() {
    return rows;
  }

  /** A cell beyond the grid is on the pitch's lines. */
  Point place(int column, int row) {
    return new Point(
        pitch.length() * offCentre(column, columns), pitch.width() * offCentre(row, rows));
  }

  /** The first ring of cells beyond the grid repeats its edge. Further out there is only NaN. */
  double value(int column, int row) {
    if (column < -1 || column > columns || row < -1 || row > rows) {
      return Double.NaN;
    }
    return values[within(row, rows) * columns + within(column, columns)];
  }

  private static int within(int index, int cells) {
    return Clamp.between(0, index, cells - 1);
  }

  private static double offCentre(int index, int cells) {
    return Clamp.between(0, (index + 0.5) / cells, 1) - 0.5;
  }
}
