package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.store.ColumnStream.Column;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * One field of an action, as a column. On its way in each cell is a long, whatever its type, since
 * a season has twenty million cells and reflection would cost seconds.
 */
sealed class ActionColumn {
  /** The cell of a field that is not recorded. It is NaN's, and no whole number's. */
  static final long UNRECORDED = cell(Double.NaN);

  final String name;

  /** Its place among {@link ActionSchema#COLUMNS}. */
  final int index;

  private final DuckDBColumnType type;
  private final ToLongFunction<Action> field;

  /** Takes the next place in a list of columns. */
  ActionColumn(
      List<ActionColumn> columns,
      String name,
      DuckDBColumnType type,
      ToLongFunction<Action> field) {
    this.name = name;
    this.index = columns.size();
    this.type = type;
    this.field = field;
    columns.add(this);
  }

  static long cell(double measure) {
    return Double.doubleToLongBits(measure);
  }

  static long cell(@Nullable Integer whole) {
    return whole == null ? UNRECORDED : whole;
  }

  static long cell(@Nullable Boolean flag) {
    return flag == null ? UNRECORDED : flag ? 1 : 0;
  }

  @SuppressWarnings("EnumOrdinal") // Only the word is stored.
  static long cell(@Nullable Enum<?> constant) {
    return constant == null ? UNRECORDED : constant.ordinal();
  }

  final long[] cellsOf(Action[] actions) {
    long[] cells = new long[actions.length];
    for (int row = 0; row < cells.length; row++) {
      cells[row] = field.applyAsLong(actions[row]);
    }
    return cells;
  }

  Column<FeedBlock<PackedActions>> writing() {
    return Column.of(name, type, this::fill);
  }

  /** The SQL that it is read by. */
  String reading() {
    return name;
  }

  /** The SQL for this column in a table that never had it. */
  final String unrecorded() {
    return "NULL::%s AS %s".formatted(type, name);
  }

  final void fill(DuckDBWritableVector vector, FeedBlock<PackedActions> block) {
    long[] cells = block.rows().cellsOf(this);
    int start = block.start();
    for (int row = 0, size = block.size(); row < size; row++) {
      long cell = cells[start + row];
      if (cell == UNRECORDED) {
        vector.setNull(row);
      } else if (type == DuckDBColumnType.BOOLEAN) {
        vector.setBoolean(row, cell == 1);
      } else if (type == DuckDBColumnType.FLOAT) {
        vector.setFloat(row, (float) Double.longBitsToDouble(cell));
      } else if (type == DuckDBColumnType.DOUBLE) {
        vector.setDouble(row, Double.longBitsToDouble(cell));
      } else {
        vector.setInt(row, (int) cell);
      }
    }
  }

  final @Nullable Boolean flagAt(DuckDBReadableVector[] columns, long row) {
    return columns[index].isNull(row) ? null : columns[index].getBoolean(row);
  }

  final @Nullable Integer wholeAt(DuckDBReadableVector[] columns, long row) {
    return columns[index].isNull(row) ? null : columns[index].getInt(row);
  }

  final float measureAt(DuckDBReadableVector[] columns, long row) {
    return columns[index].getFloat(row, Float.NaN);
  }

  /** An enum's constant, stored as a word. It passes to and from the database as its ordinal. */
  static final class Word<E extends Enum<E>> extends ActionColumn {
    private final E[] constants;
    private final List<String> words;

    Word(List<ActionColumn> columns, String name, E[] constants, ToLongFunction<Action> field) {
      super(columns, name, DuckDBColumnType.VARCHAR, field);
      this.constants = constants;
      words = Arrays.stream(constants).map(ColumnType::word).toList();
    }

    @Override
    Column<FeedBlock<PackedActions>> writing() {
      return Column.ofWords(name, words, this::fill);
    }

    /** Unlike a cast to the enum, this is worked out once for each distinct word of a file. */
    @Override
    String reading() {
      String list = words.stream().map(Parquet::literal).collect(joining(", "));
      return "list_position([%s], %s)".formatted(list, name);
    }

    @Nullable E at(DuckDBReadableVector[] columns, long row) {
      int place = columns[index].getInt(row, 0);
      return place == 0 ? null : constants[place - 1];
    }

    E requiredAt(DuckDBReadableVector[] columns, long row) {
      return constants[columns[index].getInt(row) - 1];
    }
  }
}
