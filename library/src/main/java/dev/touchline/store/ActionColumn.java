package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import dev.touchline.event.Action;
import dev.touchline.store.ColumnStream.Column;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * One field of an action, as a column. On its way in each cell is an int, whatever its type, since
 * a season has twenty million cells and reflection would cost seconds.
 */
sealed class ActionColumn {
  /** The cell of a field that is not recorded. It is NaN's, and past the end of any list. */
  static final int UNRECORDED = cell(Float.NaN);

  final String name;

  /** Its place among {@link ActionSchema#COLUMNS}. */
  final int index;

  private final DuckDBColumnType type;
  private final ToIntFunction<Action> field;

  /** Takes the next place in a list of columns. */
  ActionColumn(
      List<ActionColumn> columns, String name, DuckDBColumnType type, ToIntFunction<Action> field) {
    this.name = name;
    this.index = columns.size();
    this.type = type;
    this.field = field;
    columns.add(this);
  }

  static int cell(float measure) {
    return Float.floatToIntBits(measure);
  }

  static int cell(@Nullable Integer whole) {
    return whole == null ? UNRECORDED : whole;
  }

  static int cell(@Nullable Boolean flag) {
    return flag == null ? UNRECORDED : flag ? 1 : 0;
  }

  @SuppressWarnings("EnumOrdinal") // Only the word is stored.
  static int cell(@Nullable Enum<?> constant) {
    return constant == null ? UNRECORDED : constant.ordinal();
  }

  final int[] cellsOf(Action[] actions) {
    int[] cells = new int[actions.length];
    for (int row = 0; row < cells.length; row++) {
      cells[row] = field.applyAsInt(actions[row]);
    }
    return cells;
  }

  /** The database makes the nulls, since its driver is slow to set them one by one. */
  Column<FeedBlock<PackedActions>> writing() {
    return switch (type) {
      case FLOAT ->
          new Column<>(name, type, "nullif(%s, 'NaN')".formatted(name), this::fillMeasures);
      case BOOLEAN ->
          new Column<>(
              name,
              DuckDBColumnType.INTEGER,
              "nullif(%s, %s) = 1".formatted(name, UNRECORDED),
              this::fill);
      default -> new Column<>(name, type, "nullif(%s, %s)".formatted(name, UNRECORDED), this::fill);
    };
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
    block.fill(vector, block.rows().cellsOf(this));
  }

  private void fillMeasures(DuckDBWritableVector vector, FeedBlock<PackedActions> block) {
    int[] cells = block.rows().cellsOf(this);
    for (int row = 0; row < block.size(); row++) {
      vector.setFloat(row, Float.intBitsToFloat(cells[block.start() + row]));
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

    Word(List<ActionColumn> columns, String name, E[] constants, ToIntFunction<Action> field) {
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
