package dev.touchline.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/**
 * A record that nests records and lists, as one row of plain columns. Each field, however deep, has
 * a column with the list of its values, named by its path. A list in the record has a column of its
 * lengths ({@code #}), and an inner record one that says where it is present ({@code ?}). Nested
 * Parquet columns would cost a call into the driver for every record.
 */
public final class ListColumns<R> {
  private final Class<R> type;
  private final List<Column> columns = new ArrayList<>();
  private final Part root;

  private record Column(String name, String sql) {}

  /** Deals a value out to the columns, and gathers it again in the same order. */
  private record Part(
      BiConsumer<@Nullable Object, List<List<@Nullable Object>>> write,
      Function<Iterator<?>[], @Nullable Object> read) {}

  public ListColumns(Class<R> type) {
    this.type = type;
    this.root = fieldsOf(type, "result.");
  }

  /** The columns' names and types, for a CREATE TABLE. */
  public String definition() {
    return columns.stream()
        .map(column -> '"' + column.name + "\" " + column.sql + "[]")
        .collect(joining(", "));
  }

  public void endRow(DuckDBAppender row, R record) throws SQLException {
    List<List<@Nullable Object>> lists = new ArrayList<>();
    columns.forEach(column -> lists.add(new ArrayList<>()));
    root.write.accept(record, lists);
    for (List<@Nullable Object> list : lists) {
      row.append(list);
    }
    row.endRow();
  }

  public R read(ResultSet row, int columnsBefore) throws SQLException {
    Iterator<?>[] lists = new Iterator<?>[columns.size()];
    for (int index = 0; index < lists.length; index++) {
      lists[index] =
          Arrays.asList((Object[]) row.getArray(columnsBefore + index + 1).getArray()).iterator();
    }
    return type.cast(requireNonNull(root.read.apply(lists)));
  }

  private Part partOf(Type type, String path) {
    if (type instanceof ParameterizedType generic && generic.getRawType().equals(List.class)) {
      return listOf(generic.getActualTypeArguments()[0], path);
    }
    if (!(type instanceof Class<?> plain) || Temporal.class.isAssignableFrom(plain)) {
      throw new IllegalArgumentException(type + " cannot be kept; use records, lists and enums");
    }
    if (plain.isRecord()) {
      int present = column(path + "?", "BOOLEAN");
      Part fields = fieldsOf(plain, path + ".");
      return new Part(
          (value, lists) -> {
            lists.get(present).add(value != null);
            if (value != null) {
              fields.write.accept(value, lists);
            }
          },
          lists -> (Boolean) lists[present].next() ? fields.read.apply(lists) : null);
    }
    if (plain.isEnum()) {
      int index = column(path, "VARCHAR");
      Map<String, Object> byName = new HashMap<>();
      for (Object constant : plain.getEnumConstants()) {
        byName.put(((Enum<?>) constant).name(), constant);
      }
      return new Part(
          (value, lists) -> lists.get(index).add(value == null ? null : ((Enum<?>) value).name()),
          lists -> byName.get(lists[index].next()));
    }
    int index = column(path, ColumnType.of(plain).sql());
    // The same few ids fill every result, so equal texts are shared.
    Map<@Nullable Object, @Nullable Object> texts = new HashMap<>();
    return new Part(
        (value, lists) -> lists.get(index).add(value),
        plain == String.class
            ? lists -> texts.computeIfAbsent(lists[index].next(), text -> text)
            : lists -> lists[index].next());
  }

  private Part listOf(Type elementType, String path) {
    int length = column(path + "#", "INTEGER");
    Part element =
        elementType instanceof Class<?> plain && plain.isRecord()
            ? fieldsOf(plain, path + "[].")
            : partOf(elementType, path + "[]");
    return new Part(
        (value, lists) -> {
          List<?> items = (List<?>) value;
          lists.get(length).add(items == null ? null : items.size());
          if (items != null) {
            items.forEach(item -> element.write.accept(item, lists));
          }
        },
        lists -> {
          if (!(lists[length].next() instanceof Integer size)) {
            return null;
          }
          Object[] items = new Object[size];
          Arrays.setAll(items, index -> element.read.apply(lists));
          return List.of(items);
        });
  }

  private Part fieldsOf(Class<?> record, String prefix) {
    RecordType<?> fields = new RecordType<>(record);
    Part[] parts =
        fields.components().stream()
            .map(field -> partOf(field.getGenericType(), prefix + RecordColumns.nameOf(field)))
            .toArray(Part[]::new);
    return new Part(
        (value, lists) -> {
          for (int index = 0; index < parts.length; index++) {
            parts[index].write.accept(fields.component(requireNonNull(value), index), lists);
          }
        },
        lists -> {
          @Nullable Object[] values = new Object[parts.length];
          for (int index = 0; index < parts.length; index++) {
            values[index] = parts[index].read.apply(lists);
          }
          return fields.build(values);
        });
  }

  private int column(String name, String sql) {
    columns.add(new Column(name, sql));
    return columns.size() - 1;
  }
}
