package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.store.ColumnStream.Column;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * One field of an action: how it is written, read and fingerprinted. There is a class for each kind
 * of value, since a season has twenty million cells and reflection would cost seconds.
 */
abstract sealed class ActionColumn {
  final String name;

  /** Its place among {@link ActionSchema#COLUMNS}. */
  final int index;

  private final DuckDBColumnType type;

  private ActionColumn(List<ActionColumn> columns, String name, DuckDBColumnType type) {
    this.name = name;
    this.index = columns.size();
    this.type = type;
    columns.add(this);
  }

  Column<List<Action>> writing() {
    return Column.of(name, type, this::fill);
  }

  /** The SQL that it is read by. */
  String reading() {
    return name;
  }

  /** The SQL for this column in a table that never had it. */
  String unrecorded() {
    return "NULL::%s AS %s".formatted(type, name);
  }

  abstract void fill(DuckDBWritableVector vector, List<Action> actions);

  /** What is not recorded adds nothing, so a new column leaves old fingerprints as they are. */
  abstract void addTo(Fingerprint print, List<Action> actions);

  /** A field that is null where it is not recorded. */
  abstract static sealed class Boxed<T> extends ActionColumn {
    private final Function<Action, @Nullable T> field;

    private Boxed(
        List<ActionColumn> columns,
        String name,
        DuckDBColumnType type,
        Function<Action, @Nullable T> field) {
      super(columns, name, type);
      this.field = field;
    }

    abstract void write(DuckDBWritableVector vector, int row, T value);

    abstract T read(DuckDBReadableVector vector, long row);

    /** The same in every run. */
    long hash(T value) {
      return value.hashCode();
    }

    @Override
    void fill(DuckDBWritableVector vector, List<Action> actions) {
      for (int row = 0; row < actions.size(); row++) {
        T value = field.apply(actions.get(row));
        if (value == null) {
          vector.setNull(row);
        } else {
          write(vector, row, value);
        }
      }
    }

    @Override
    void addTo(Fingerprint print, List<Action> actions) {
      for (int row = 0; row < actions.size(); row++) {
        T value = field.apply(actions.get(row));
        if (value != null) {
          print.add(cell(row)).add(hash(value));
        }
      }
    }

    @Nullable T at(DuckDBReadableVector[] columns, long row) {
      return columns[index].isNull(row) ? null : read(columns[index], row);
    }

    T requiredAt(DuckDBReadableVector[] columns, long row) {
      return read(columns[index], row);
    }
  }

  /** Tells this column's cell in a row from all others. */
  final long cell(int row) {
    return (long) name.hashCode() << Integer.SIZE | row;
  }

  /** Free text, which is null where it is not recorded. */
  static final class Text extends ActionColumn {
    private final Function<Action, @Nullable String> field;

    Text(List<ActionColumn> columns, String name, Function<Action, @Nullable String> field) {
      super(columns, name, DuckDBColumnType.VARCHAR);
      this.field = field;
    }

    @Override
    void fill(DuckDBWritableVector vector, List<Action> actions) {
      vector.setStrings(0, actions.stream().map(field).toArray(String[]::new));
    }

    @Override
    void addTo(Fingerprint print, List<Action> actions) {
      for (int row = 0; row < actions.size(); row++) {
        String value = field.apply(actions.get(row));
        if (value != null) {
          print.add(cell(row)).add(value);
        }
      }
    }

    @Nullable String at(DuckDBReadableVector[] columns, long row) {
      return columns[index].isNull(row) ? null : columns[index].getString(row);
    }
  }

  /** Yes or no. */
  static final class Flag extends Boxed<Boolean> {
    Flag(List<ActionColumn> columns, String name, Function<Action, @Nullable Boolean> field) {
      super(columns, name, DuckDBColumnType.BOOLEAN, field);
    }

    @Override
    void write(DuckDBWritableVector vector, int row, Boolean value) {
      vector.setBoolean(row, value);
    }

    @Override
    Boolean read(DuckDBReadableVector vector, long row) {
      return vector.getBoolean(row);
    }
  }

  /** A whole number. */
  static final class Whole extends Boxed<Integer> {
    Whole(List<ActionColumn> columns, String name, Function<Action, @Nullable Integer> field) {
      super(columns, name, DuckDBColumnType.INTEGER, field);
    }

    @Override
    void write(DuckDBWritableVector vector, int row, Integer value) {
      vector.setInt(row, value);
    }

    @Override
    Integer read(DuckDBReadableVector vector, long row) {
      return vector.getInt(row);
    }
  }

  /** An enum's constant, stored as a word. It passes to and from the database as its ordinal. */
  static final class Word<E extends Enum<E>> extends Boxed<E> {
    private final E[] constants;
    private final List<String> words;

    Word(
        List<ActionColumn> columns,
        String name,
        Class<E> type,
        Function<Action, @Nullable E> field) {
      super(columns, name, DuckDBColumnType.VARCHAR, field);
      constants = type.getEnumConstants();
      words = Arrays.stream(constants).map(ColumnType::word).toList();
    }

    @Override
    Column<List<Action>> writing() {
      return Column.ofWords(name, words, this::fill);
    }

    /** Unlike a cast to the enum, this is worked out once for each distinct word of a file. */
    @Override
    String reading() {
      String list = words.stream().map(Parquet::literal).collect(joining(", "));
      return "list_position([%s], %s) - 1".formatted(list, name);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The words are listed from the same constants.
    void write(DuckDBWritableVector vector, int row, E value) {
      vector.setInt(row, value.ordinal());
    }

    /** By name, which survives a reordering of the constants. */
    @Override
    long hash(E value) {
      return value.name().hashCode();
    }

    @Override
    E read(DuckDBReadableVector vector, long row) {
      return constants[vector.getInt(row)];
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
      super(columns, name, precise ? DuckDBColumnType.DOUBLE : DuckDBColumnType.FLOAT);
      this.precise = precise;
      this.field = field;
    }

    @Override
    void fill(DuckDBWritableVector vector, List<Action> actions) {
      for (int row = 0; row < actions.size(); row++) {
        double value = field.applyAsDouble(actions.get(row));
        if (Double.isNaN(value)) {
          vector.setNull(row);
        } else if (precise) {
          vector.setDouble(row, value);
        } else {
          vector.setFloat(row, (float) value);
        }
      }
    }

    @Override
    void addTo(Fingerprint print, List<Action> actions) {
      for (int row = 0; row < actions.size(); row++) {
        double value = field.applyAsDouble(actions.get(row));
        if (!Double.isNaN(value)) {
          print.add(cell(row)).add(Double.doubleToRawLongBits(value));
        }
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
