package dev.touchline.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.duckdb.DuckDBWritableVector;

/**
 * Writes a large table straight from memory, a block of one column at a time. Appending the rows to
 * a table first, as the small tables do, takes three times as long.
 *
 * @param <B> a block of rows
 */
record ColumnStream<B>(List<Column<B>> columns, List<B> blocks, ToIntFunction<B> rowsIn) {
  /** The most rows in a block, which is the size of DuckDB's vectors. */
  static final int BLOCK_ROWS = 2048;

  private static final String FUNCTION = "column_stream";
  private static final Map<Long, ColumnStream<?>> OPEN = new ConcurrentHashMap<>();
  private static final AtomicLong IDS = new AtomicLong();

  /**
   * @param stored the SQL that turns what is filled in into what is stored
   */
  record Column<B>(
      String name, DuckDBColumnType type, String stored, BiConsumer<DuckDBWritableVector, B> fill) {
    static <B> Column<B> of(
        String name, DuckDBColumnType type, BiConsumer<DuckDBWritableVector, B> fill) {
      return new Column<>(name, type, name, fill);
    }

    /**
     * Text with few values, filled in as each one's place in a list, from 0; null for any other
     * number.
     */
    static <B> Column<B> ofWords(
        String name, List<String> words, BiConsumer<DuckDBWritableVector, B> fill) {
      return listed(name, words, Parquet.enumOf(words.stream()), fill);
    }

    /**
     * As {@link #ofWords} but slower, so that each row group records the range of its own words.
     */
    static <B> Column<B> ofSearchedWords(
        String name, List<String> words, BiConsumer<DuckDBWritableVector, B> fill) {
      return listed(name, words, "VARCHAR", fill);
    }

    private static <B> Column<B> listed(
        String name, List<String> words, String type, BiConsumer<DuckDBWritableVector, B> fill) {
      String list = words.stream().map(Parquet::literal).collect(joining(", "));
      return new Column<>(
          name, DuckDBColumnType.INTEGER, "([%s]::%s[])[%s + 1]".formatted(list, type, name), fill);
    }
  }

  static void register(DuckDBConnection database) throws SQLException {
    try (var function = DuckDBFunctions.tableFunction()) {
      function
          .withName(FUNCTION)
          .withParameter(Long.class)
          .withFunction(new Source())
          .register(database);
    }
  }

  void writeTo(Path file) throws IOException {
    long id = IDS.incrementAndGet();
    OPEN.put(id, this);
    try {
      String selection =
          columns.stream()
              .map(column -> column.stored + " AS " + column.name)
              .collect(joining(", "));
      Parquet.writeResult(file, "SELECT %s FROM %s(%s)".formatted(selection, FUNCTION, id));
    } finally {
      OPEN.remove(id);
    }
  }

  private long fill(int index, DuckDBDataChunkWriter chunk) {
    if (index >= blocks.size()) {
      return 0;
    }
    B block = blocks.get(index);
    for (int column = 0; column < columns.size(); column++) {
      columns.get(column).fill.accept(chunk.vector(column), block);
    }
    return rowsIn.applyAsInt(block);
  }

  /** The table function through which DuckDB pulls an open stream's blocks. None may be empty. */
  private static final class Source
      implements DuckDBTableFunction<ColumnStream<?>, AtomicInteger, Void> {
    @Override
    public ColumnStream<?> bind(DuckDBTableFunctionBindInfo call) {
      ColumnStream<?> stream = requireNonNull(OPEN.get(call.getParameter(0).getLong()));
      stream.columns.forEach(column -> call.addResultColumn(column.name, column.type));
      return stream;
    }

    @Override
    public AtomicInteger init(DuckDBTableFunctionInitInfo call) {
      return new AtomicInteger();
    }

    @Override
    public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk) {
      AtomicInteger next = call.getInitData();
      ColumnStream<?> stream = call.getBindData();
      return stream.fill(next.getAndIncrement(), chunk);
    }
  }
}
