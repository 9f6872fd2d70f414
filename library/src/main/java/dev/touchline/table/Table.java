package dev.touchline.table;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Named columns over a list of results. Cells are worked out as they are printed. */
public record Table(List<Column> columns, int rowCount) {
  /** As a column's decimals: shown to a person as to a program. */
  public static final int UNROUNDED = -1;

  /** A column has one type on every interface. Ids are text. */
  public enum Type {
    TEXT,
    INTEGER,
    DOUBLE,
    BOOLEAN,
    DATE
  }

  public Table {
    columns = List.copyOf(columns);
  }

  public static <R> Builder<R> of(List<R> rows) {
    return new Builder<>(rows);
  }

  /** The rows of tables that share a heading, one table after another. */
  public static Table stacked(Table heading, List<Table> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int[] part =
        IntStream.range(0, parts.size())
            .flatMap(index -> IntStream.range(0, parts.get(index).rowCount).map(row -> index))
            .toArray();
    int[] rowInPart =
        parts.stream().flatMapToInt(table -> IntStream.range(0, table.rowCount)).toArray();
    return new Table(
        IntStream.range(0, heading.columns.size())
            .mapToObj(
                index ->
                    heading
                        .columns
                        .get(index)
                        .from(
                            row ->
                                parts.get(part[row]).columns.get(index).source.of(rowInPart[row])))
            .toList(),
        part.length);
  }

  public Column column(String name) {
    return columns.stream()
        .filter(column -> column.name.equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no column " + name));
  }

  public Table plus(Column last) {
    return new Table(Stream.concat(columns.stream(), Stream.of(last)).toList(), rowCount);
  }

  /** The rows by one column of numbers. Ties keep their order, and unknowns come last. */
  public Table highestFirst(String name) {
    Column ranked = column(name);
    double[] values =
        IntStream.range(0, rowCount)
            .mapToDouble(
                row ->
                    ranked.cell(row) instanceof Number number
                        ? number.doubleValue()
                        : Double.NEGATIVE_INFINITY)
            .toArray();
    return rows(
        IntStream.range(0, rowCount)
            .boxed()
            .sorted(Comparator.comparingDouble(row -> -values[row]))
            .toList());
  }

  /** Some of the rows, in the order given. */
  public Table rows(List<Integer> chosen) {
    return new Table(
        columns.stream()
            .map(column -> column.from(row -> column.source.of(chosen.get(row))))
            .toList(),
        chosen.size());
  }

  /**
   * One column.
   *
   * @param decimals how many a person is shown; CSV and JSON carry more
   */
  public record Column(String name, Type type, int decimals, Cell<Integer> source) {
    private static final int DECIMALS_FOR_PROGRAMS = 8;

    /** The same column with other cells. */
    public Column from(Cell<Integer> cells) {
      return new Column(name, type, decimals, cells);
    }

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

  /** Adds the columns of a listing for people, from left to right. Results declare theirs. */
  public static final class Builder<R> {

    private final List<R> rows;
    private final List<Column> columns = new ArrayList<>();

    private Builder(List<R> rows) {
      this.rows = List.copyOf(rows);
    }

    /** Text, ids, whole numbers, booleans, or enums, which print in lower case. */
    public Builder<R> column(String name, Cell<R> cell) {
      columns.add(new Column(name, Type.TEXT, UNROUNDED, row -> cell.of(rows.get(row))));
      return this;
    }

    /** A measurement, with NaN where it is unknown. */
    public Builder<R> number(String name, int decimals, ToDoubleFunction<R> cell) {
      columns.add(
          new Column(name, Type.DOUBLE, decimals, row -> cell.applyAsDouble(rows.get(row))));
      return this;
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
