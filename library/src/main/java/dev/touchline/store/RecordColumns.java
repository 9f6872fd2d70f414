package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * A record as table columns: one for each component, named in snake case. A component that is a
 * record itself may not be null, and gives its own components' columns.
 */
public final class RecordColumns<R> {
  private final RecordType<R> type;
  private final List<Column> columns = new ArrayList<>();

  /** For each component, its own columns if it is a record. */
  private final List<@Nullable RecordColumns<?>> nested = new ArrayList<>();

  private record Column(String name, ColumnType type) {}

  public RecordColumns(Class<R> row) {
    type = new RecordType<>(row);
    for (RecordComponent component : type.components()) {
      RecordColumns<?> inner =
          component.getType().isRecord() ? new RecordColumns<>(component.getType()) : null;
      nested.add(inner);
      if (inner == null) {
        columns.add(new Column('"' + nameOf(component) + '"', ColumnType.of(component.getType())));
      } else {
        columns.addAll(inner.columns);
      }
    }
  }

  static String nameOf(RecordComponent component) {
    return component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }

  int count() {
    return columns.size();
  }

  /** The columns' names, for a SELECT. */
  public String names() {
    return columns.stream().map(Column::name).collect(joining(", "));
  }

  /** The columns' names and types, for a CREATE TABLE. */
  public String definition() {
    return columns.stream()
        .map(column -> column.name + " " + column.type.sql())
        .collect(joining(", "));
  }

  /** Null in every column, for a SELECT. */
  String nulls() {
    return columns.stream()
        .map(column -> "NULL::%s AS %s".formatted(column.type.sql(), column.name))
        .collect(joining(", "));
  }

  /** The values of a record that nests no other, for a SELECT. */
  String literals(R record) {
    List<String> values = new ArrayList<>();
    for (int index = 0; index < columns.size(); index++) {
      Object value = type.component(record, index);
      String text = value == null ? "NULL" : Parquet.literal(value.toString());
      values.add(
          "%s::%s AS %s".formatted(text, columns.get(index).type.sql(), columns.get(index).name));
    }
    return String.join(", ", values);
  }

  public void endRow(DuckDBAppender row, R record) throws SQLException {
    append(row, record);
    row.endRow();
  }

  private void append(DuckDBAppender row, Object record) throws SQLException {
    for (int index = 0, column = 0; index < nested.size(); index++) {
      Object value = type.component(record, index);
      RecordColumns<?> inner = nested.get(index);
      if (value == null) {
        row.appendNull();
      } else if (inner == null) {
        columns.get(column).type.writing().append(row, value);
      } else {
        inner.append(row, value);
      }
      column += inner == null ? 1 : inner.columns.size();
    }
  }

  public R read(DuckDBDataChunkReader chunk, long row, int columnsBefore) {
    @Nullable Object[] values = new Object[nested.size()];
    for (int index = 0, column = 0; index < values.length; index++) {
      RecordColumns<?> inner = nested.get(index);
      if (inner == null) {
        DuckDBReadableVector cells = chunk.vector(columnsBefore + (long) column);
        values[index] =
            cells.isNull(row) ? null : columns.get(column).type.reading().at(cells, row);
        column++;
      } else {
        values[index] = inner.read(chunk, row, columnsBefore + column);
        column += inner.columns.size();
      }
    }
    return type.build(values);
  }
}
