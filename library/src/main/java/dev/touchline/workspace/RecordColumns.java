package dev.touchline.workspace;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/** A record type as table columns: one for each component, named in snake case. */
final class RecordColumns<R extends Record> {
  private final Constructor<R> constructor;
  private final List<Column> columns;

  private record Column(String name, ColumnType type, Method accessor) {
    @Nullable Object valueIn(Object record) throws SQLException {
      try {
        return accessor.invoke(record);
      } catch (ReflectiveOperationException e) {
        throw new SQLException("cannot store " + record, e);
      }
    }
  }

  private RecordColumns(Constructor<R> constructor, List<Column> columns) {
    this.constructor = constructor;
    this.columns = columns;
  }

  static <R extends Record> RecordColumns<R> of(Class<R> type) {
    RecordComponent[] components = type.getRecordComponents();
    try {
      Constructor<R> constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return new RecordColumns<>(
          constructor, Arrays.stream(components).map(RecordColumns::column).toList());
    } catch (NoSuchMethodException e) {
      throw new AssertionError("a record always has its canonical constructor", e);
    }
  }

  private static Column column(RecordComponent component) {
    Method accessor = component.getAccessor();
    accessor.setAccessible(true);
    String name = component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
    return new Column('"' + name + '"', ColumnType.of(component.getGenericType()), accessor);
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

  List<@Nullable Object> storedValues(Object record) throws SQLException {
    List<@Nullable Object> values = new ArrayList<>(columns.size());
    for (Column column : columns) {
      values.add(column.type.toStored().orNull(column.valueIn(record)));
    }
    return values;
  }

  void append(DuckDBAppender row, Object record) throws SQLException {
    for (Column column : columns) {
      column.type.append(row, column.valueIn(record));
    }
  }

  R read(ResultSet row, int columnsBefore) throws SQLException {
    @Nullable Object[] values = new Object[columns.size()];
    for (int index = 0; index < values.length; index++) {
      values[index] = row.getObject(columnsBefore + index + 1);
    }
    return build(values);
  }

  R build(@Nullable Object[] storedValues) throws SQLException {
    @Nullable Object[] arguments = new Object[columns.size()];
    for (int index = 0; index < arguments.length; index++) {
      arguments[index] = columns.get(index).type.fromStored().orNull(storedValues[index]);
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new SQLException("a row is not a valid " + constructor.getName(), e);
    }
  }
}
