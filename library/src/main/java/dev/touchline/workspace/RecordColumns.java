package dev.touchline.workspace;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.RecordComponent;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/** A flat record as table columns: one for each component, named in snake case. */
final class RecordColumns<R extends Record> {
  private final RecordType<R> type;
  private final List<Column> columns;

  private record Column(String name, ColumnType type) {
    static Column of(RecordComponent component) {
      String name = component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
      return new Column('"' + name + '"', ColumnType.of(component.getType()));
    }
  }

  RecordColumns(Class<R> row) {
    type = new RecordType<>(row);
    columns = type.components().stream().map(Column::of).toList();
  }

  /** The columns' names, for a SELECT. */
  String names() {
    return columns.stream().map(Column::name).collect(joining(", "));
  }

  /** The columns' names and types, for a CREATE TABLE. */
  String definition() {
    return columns.stream()
        .map(column -> column.name + " " + column.type.sql())
        .collect(joining(", "));
  }

  void endRow(DuckDBAppender row, R record) throws SQLException {
    for (int index = 0; index < columns.size(); index++) {
      Object value = type.component(record, index);
      if (value == null) {
        row.appendNull();
      } else {
        columns.get(index).type.writing().append(row, value);
      }
    }
    row.endRow();
  }

  R read(DuckDBDataChunkReader chunk, long row, int columnsBefore) {
    @Nullable Object[] values = new Object[columns.size()];
    for (int index = 0; index < values.length; index++) {
      DuckDBReadableVector column = chunk.vector(columnsBefore + (long) index);
      values[index] = column.isNull(row) ? null : columns.get(index).type.reading().at(column, row);
    }
    return type.build(values);
  }
}
