package dev.touchline.workspace;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.sql.Array;
import java.sql.SQLException;
import java.sql.Struct;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/** How one Java type is stored: its SQL type, and the way to and from the driver's values. */
record ColumnType(
    String sql, Conversion toStored, Conversion fromStored, @Nullable RecordColumns<?> fields) {
  private static final Map<Type, String> SCALARS =
      Map.ofEntries(
          Map.entry(String.class, "VARCHAR"),
          Map.entry(boolean.class, "BOOLEAN"),
          Map.entry(Boolean.class, "BOOLEAN"),
          Map.entry(int.class, "INTEGER"),
          Map.entry(Integer.class, "INTEGER"),
          Map.entry(long.class, "BIGINT"),
          Map.entry(Long.class, "BIGINT"),
          Map.entry(float.class, "FLOAT"),
          Map.entry(Float.class, "FLOAT"),
          Map.entry(double.class, "DOUBLE"),
          Map.entry(Double.class, "DOUBLE"));

  private ColumnType(String sql, Conversion toStored, Conversion fromStored) {
    this(sql, toStored, fromStored, null);
  }

  static ColumnType of(Type type) {
    String scalar = SCALARS.get(type);
    if (scalar != null) {
      return new ColumnType(scalar, value -> value, value -> value);
    }
    if (type.equals(Instant.class)) {
      return new ColumnType(
          "TIMESTAMPTZ",
          value -> ((Instant) value).atOffset(ZoneOffset.UTC),
          value -> ((OffsetDateTime) value).toInstant());
    }
    if (type instanceof ParameterizedType generic && generic.getRawType().equals(List.class)) {
      return listOf(of(generic.getActualTypeArguments()[0]));
    }
    if (type instanceof Class<?> plain && plain.isEnum()) {
      return wordFor(plain.getEnumConstants());
    }
    if (type instanceof Class<?> plain && plain.isRecord()) {
      return structOf(RecordColumns.of(plain.asSubclass(Record.class)));
    }
    throw new IllegalArgumentException(type + " cannot be stored; use records, lists and enums");
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static ColumnType wordFor(Object[] constants) {
    Map<Object, Object> words = new HashMap<>();
    Map<Object, Object> byWord = new HashMap<>();
    for (Object constant : constants) {
      String word = word((Enum<?>) constant);
      words.put(constant, word);
      byWord.put(word, constant);
    }
    return new ColumnType("VARCHAR", words::get, byWord::get);
  }

  private static ColumnType listOf(ColumnType element) {
    return new ColumnType(
        element.sql + "[]",
        value -> each(((List<?>) value).toArray(), element.toStored),
        value -> each((Object[]) ((Array) value).getArray(), element.fromStored));
  }

  private static List<@Nullable Object> each(Object[] values, Conversion conversion)
      throws SQLException {
    List<@Nullable Object> converted = new ArrayList<>(values.length);
    for (Object value : values) {
      converted.add(conversion.orNull(value));
    }
    return Collections.unmodifiableList(converted);
  }

  private static ColumnType structOf(RecordColumns<?> fields) {
    return new ColumnType(
        "STRUCT(" + fields.definition() + ")",
        fields::storedValues,
        value -> fields.build(((Struct) value).getAttributes()),
        fields);
  }

  void append(DuckDBAppender row, @Nullable Object value) throws SQLException {
    if (fields != null && value != null) {
      fields.append(row.beginStruct(), value);
      row.endStruct();
    } else {
      appendStored(row, toStored.orNull(value));
    }
  }

  private static void appendStored(DuckDBAppender row, @Nullable Object stored)
      throws SQLException {
    if (stored == null) {
      row.appendNull();
    } else if (stored instanceof String text) {
      row.append(text);
    } else if (stored instanceof Double number) {
      row.append(number);
    } else if (stored instanceof Integer number) {
      row.append(number);
    } else if (stored instanceof Float number) {
      row.append(number);
    } else if (stored instanceof Long number) {
      row.append(number);
    } else if (stored instanceof Boolean flag) {
      row.append(flag);
    } else if (stored instanceof OffsetDateTime time) {
      row.append(time);
    } else {
      row.append((Collection<?>) stored);
    }
  }

  /** One direction of the mapping. */
  interface Conversion {
    @Nullable Object apply(Object value) throws SQLException;

    default @Nullable Object orNull(@Nullable Object value) throws SQLException {
      return value == null ? null : apply(value);
    }
  }
}
