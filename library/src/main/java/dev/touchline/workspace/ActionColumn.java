package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * One field of an action: how it is written, read and fingerprinted. There is a class for each kind
 * of value, since a season has twenty million cells and boxing them would cost seconds.
 */
abstract sealed class ActionColumn {
  final String name;

  /** Its place among {@link ActionSchema#COLUMNS}. */
  final int index;

  private ActionColumn(List<ActionColumn> columns, String name) {
    this.name = name;
    this.index = columns.size();
    columns.add(this);
  }

  /** The SQL type that it is written from. */
  abstract String type();

  /** The SQL expression that it is read from. */
  String selection() {
    return name;
  }

  abstract boolean isRecorded(Action action);

  abstract void append(DuckDBAppender table, Action action) throws SQLException;

  abstract void addTo(Fingerprint print, Action action);

  /** A field that is null where it is not recorded. */
  abstract static sealed class Boxed<T> extends ActionColumn {
    private final Function<Action, @Nullable T> field;

    private Boxed(List<ActionColumn> columns, String name, Function<Action, @Nullable T> field) {
      super(columns, name);
      this.field = field;
    }

    abstract void appendValue(DuckDBAppender table, T value) throws SQLException;

    abstract void addValue(Fingerprint print, T value);

    abstract T read(DuckDBReadableVector column, long row);

    @Override
    boolean isRecorded(Action action) {
      return field.apply(action) != null;
    }

    @Override
    void append(DuckDBAppender table, Action action) throws SQLException {
      T value = field.apply(action);
      if (value == null) {
        table.appendNull();
      } else {
        appendValue(table, value);
      }
    }

    /** What is not recorded adds nothing, so a new column leaves old fingerprints as they are. */
    @Override
    void addTo(Fingerprint print, Action action) {
      T value = field.apply(action);
      if (value != null) {
        addValue(print.add(name.hashCode()), value);
      }
    }

    @Nullable T at(DuckDBReadableVector[] columns, long row) {
      return columns[index].isNull(row) ? null : read(columns[index], row);
    }

    T requiredAt(DuckDBReadableVector[] columns, long row) {
      return requireNonNull(at(columns, row), name);
    }
  }

  /** Free text. */
  static final class Text extends Boxed<String> {
    Text(List<ActionColumn> columns, String name, Function<Action, @Nullable String> field) {
      super(columns, name, field);
    }

    @Override
    String type() {
      return "VARCHAR";
    }

    @Override
    void appendValue(DuckDBAppender table, String value) throws SQLException {
      table.append(value);
    }

    @Override
    void addValue(Fingerprint print, String value) {
      print.add(value);
    }

    @Override
    String read(DuckDBReadableVector column, long row) {
      return column.getString(row);
    }
  }

  /** Yes or no. */
  static final class Flag extends Boxed<Boolean> {
    Flag(List<ActionColumn> columns, String name, Function<Action, @Nullable Boolean> field) {
      super(columns, name, field);
    }

    @Override
    String type() {
      return "BOOLEAN";
    }

    @Override
    void appendValue(DuckDBAppender table, Boolean value) throws SQLException {
      table.append(value.booleanValue());
    }

    @Override
    void addValue(Fingerprint print, Boolean value) {
      print.add(value ? 1 : 0);
    }

    @Override
    Boolean read(DuckDBReadableVector column, long row) {
      return column.getBoolean(row);
    }
  }

  /** A whole number. */
  static final class Whole extends Boxed<Integer> {
    Whole(List<ActionColumn> columns, String name, Function<Action, @Nullable Integer> field) {
      super(columns, name, field);
    }

    @Override
    String type() {
      return "INTEGER";
    }

    @Override
    void appendValue(DuckDBAppender table, Integer value) throws SQLException {
      table.append(value.intValue());
    }

    @Override
    void addValue(Fingerprint print, Integer value) {
      print.add(value);
    }

    @Override
    Integer read(DuckDBReadableVector column, long row) {
      return column.getInt(row);
    }
  }

  /** An enum's constant, stored as a word and read back as its ordinal. */
  static final class Word<E extends Enum<E>> extends Boxed<E> {
    private final E[] constants;
    private final String[] words;

    Word(
        List<ActionColumn> columns,
        String name,
        Class<E> type,
        Function<Action, @Nullable E> field) {
      super(columns, name, field);
      constants = type.getEnumConstants();
      words = Arrays.stream(constants).map(ColumnType::word).toArray(String[]::new);
    }

    @Override
    String type() {
      return Parquet.enumOf(Arrays.stream(words));
    }

    /** Unlike a cast to the enum, this is worked out once for each distinct word of a file. */
    @Override
    String selection() {
      String list = Arrays.stream(words).map(Parquet::literal).collect(joining(", "));
      return "list_position([%s], %s) - 1".formatted(list, name);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The words are listed from the same constants.
    void appendValue(DuckDBAppender table, E value) throws SQLException {
      table.append(words[value.ordinal()]);
    }

    /** By name, whose hash is the same in every run and survives a reordering of the constants. */
    @Override
    void addValue(Fingerprint print, E value) {
      print.add(value.name().hashCode());
    }

    @Override
    E read(DuckDBReadableVector column, long row) {
      return constants[column.getInt(row)];
    }
  }

  /** A measurement that is NaN in memory, and null in the table, where it is not recorded. */
  static final class Measure extends ActionColumn {
    private final ToDoubleFunction<Action> field;
    private final boolean precise;

    /**
     * @param precise whether it is a double, and not a float
     */
    Measure(
        List<ActionColumn> columns, String name, boolean precise, ToDoubleFunction<Action> field) {
      super(columns, name);
      this.precise = precise;
      this.field = field;
    }

    @Override
    String type() {
      return precise ? "DOUBLE" : "FLOAT";
    }

    @Override
    boolean isRecorded(Action action) {
      return !Double.isNaN(field.applyAsDouble(action));
    }

    @Override
    void append(DuckDBAppender table, Action action) throws SQLException {
      double value = field.applyAsDouble(action);
      if (Double.isNaN(value)) {
        table.appendNull();
      } else if (precise) {
        table.append(value);
      } else {
        table.append((float) value);
      }
    }

    @Override
    void addTo(Fingerprint print, Action action) {
      double value = field.applyAsDouble(action);
      if (!Double.isNaN(value)) {
        print.add(name.hashCode()).add(Double.doubleToRawLongBits(value));
      }
    }

    float at(DuckDBReadableVector[] columns, long row) {
      return columns[index].getFloat(row, Float.NaN);
    }

    double preciseAt(DuckDBReadableVector[] columns, long row) {
      return columns[index].getDouble(row);
    }
  }
}
