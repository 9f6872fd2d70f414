package dev.touchline.table;

import dev.touchline.numeric.Estimate;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Named columns over a list of results. Cells are worked out as they are printed. */
public record Table(List<Column> columns, int rowCount) {
  public Table {
    columns = List.copyOf(columns);
  }

  public static <R> Builder<R> of(List<R> rows) {
    return new Builder<>(rows);
  }

  /**
   * One column.
   *
   * @param decimals how many a person is shown; CSV and JSON carry more
   */
  public record Column(String name, int decimals, Cell<Integer> source) {
    private static final int DECIMALS_FOR_PROGRAMS = 8;

    /** A number, a boolean, text, or null where the value is unknown. */
    public @Nullable Object cell(int row) {
      Object value = source.of(row);
      if (value instanceof Number number) {
        return Double.isFinite(number.doubleValue()) ? number : null;
      }
      if (value instanceof Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
      }
      return value == null || value instanceof Boolean ? value : value.toString();
    }

    /** The cell as a person reads it. */
    public String shown(int row) {
      Object cell = cell(row);
      return isFraction(cell) && decimals >= 0
          ? rounded(cell, decimals).toPlainString()
          : exact(cell);
    }

    /** The cell as a program reads it. */
    static String exact(@Nullable Object cell) {
      if (cell == null) {
        return "";
      }
      return isFraction(cell)
          ? rounded(cell, DECIMALS_FOR_PROGRAMS).stripTrailingZeros().toPlainString()
          : cell.toString();
    }

    private static boolean isFraction(@Nullable Object cell) {
      return cell instanceof Double || cell instanceof Float;
    }

    private static BigDecimal rounded(@Nullable Object number, int decimals) {
      return new BigDecimal(String.valueOf(number)).setScale(decimals, RoundingMode.HALF_UP);
    }
  }

  /** Adds columns from left to right. */
  public static final class Builder<R> {
    private static final int UNROUNDED = -1;

    private final List<R> rows;
    private final List<Column> columns = new ArrayList<>();

    private Builder(List<R> rows) {
      this.rows = List.copyOf(rows);
    }

    /** Text, ids, whole numbers, booleans, or enums, which print in lower case. */
    public Builder<R> column(String name, Cell<R> cell) {
      columns.add(new Column(name, UNROUNDED, row -> cell.of(rows.get(row))));
      return this;
    }

    /** A measurement, with NaN where it is unknown. */
    public Builder<R> number(String name, int decimals, ToDoubleFunction<R> cell) {
      columns.add(new Column(name, decimals, row -> cell.applyAsDouble(rows.get(row))));
      return this;
    }

    /** A measurement and the ends of its 95% interval, as name, name_low and name_high. */
    public Builder<R> estimate(String name, int decimals, Function<R, Estimate> cell) {
      return number(name, decimals, row -> cell.apply(row).value())
          .number(name + "_low", decimals, row -> cell.apply(row).low())
          .number(name + "_high", decimals, row -> cell.apply(row).high());
    }

    public Table build() {
      return new Table(columns, rows.size());
    }
  }

  /** Picks a cell out of a row; null where it is unknown. */
  public interface Cell<R> {
    @Nullable Object of(R row);
  }
}
