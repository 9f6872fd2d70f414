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
        new Surface(pitch, (int) (2 * pitch.length() / blur), (int) (2 * pitch.width() / blur));
    places.stream()
        .filter(place -> !Double.isNaN(place.x() + place.y()))
        .forEach(place -> surface.spread(place, blur));
    double most = Arrays.stream(surface.values).reduce(Double.MIN_VALUE, Math::max);
    Arrays.setAll(surface.values, cell -> surface.values[cell] / most);
    return surface;
  }

  /** The kernel is a product of one along the pitch and one across it. */
  private void spread(Point at, double blur) {
    double[] along = kernel(at.x(), pitch.length(), columns, blur);
    double[] across = kernel(at.y(), pitch.width(), rows, blur);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; across[row] > 0 && column < columns; column++) {
        values[row * columns + column] += across[row] * along[column];
      }
    }
  }

  /** Cut off at three standard deviations. */
  private static double[] kernel(double centre, double metres, int cells, double blur) {
    double[] weights = new double[cells];
    for (int cell = 0; cell < cells; cell++) {
      double z = (metres * offCentre(cell, cells) - centre) / blur;
      weights[cell] = Math.abs(z) < 3 ? Math.exp(-z * z / 2) : 0;
    }
    return weights;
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
