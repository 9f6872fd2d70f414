package dev.touchline.store;

import java.lang.invoke.MethodType;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/** How one Java type is stored in a column: its SQL type, and the ways in and out. */
record ColumnType(String sql, Writing writing, Reading reading) {
  private static final ColumnType TEXT =
      new ColumnType(
          "VARCHAR", (row, value) -> row.append((String) value), DuckDBReadableVector::getString);
  private static final ColumnType FLAG =
      new ColumnType(
          "BOOLEAN", (row, value) -> row.append((Boolean) value), DuckDBReadableVector::getBoolean);
  private static final ColumnType WHOLE =
      new ColumnType(
          "INTEGER", (row, value) -> row.append((Integer) value), DuckDBReadableVector::getInt);
  private static final ColumnType REAL =
      new ColumnType(
          "DOUBLE", (row, value) -> row.append((Double) value), DuckDBReadableVector::getDouble);
  private static final ColumnType TIME =
      new ColumnType(
          "TIMESTAMPTZ",
          (row, value) -> row.append(((Instant) value).atOffset(ZoneOffset.UTC)),
          (column, row) -> column.getOffsetDateTime(row).toInstant());

  private static final ColumnType LONG =
      new ColumnType(
          "BIGINT", (row, value) -> row.append((Long) value), DuckDBReadableVector::getLong);
  private static final ColumnType FLOAT =
      new ColumnType(
          "FLOAT", (row, value) -> row.append((Float) value), DuckDBReadableVector::getFloat);
  private static final ColumnType DAY =
      new ColumnType(
          "DATE",
          (row, value) -> row.append((LocalDate) value),
          DuckDBReadableVector::getLocalDate);

  private static final Map<Class<?>, ColumnType> BY_CLASS =
      Map.of(
          String.class, TEXT,
          Boolean.class, FLAG,
          Integer.class, WHOLE,
          Long.class, LONG,
          Float.class, FLOAT,
          Double.class, REAL,
          LocalDate.class, DAY,
          Instant.class, TIME);

  static ColumnType of(Class<?> type) {
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    ColumnType known = type.isEnum() ? wordFor(type.getEnumConstants()) : BY_CLASS.get(boxed);
    if (known == null) {
      throw new IllegalArgumentException(type + " cannot be a column");
    }
    return known;
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static ColumnType wordFor(Object[] constants) {
    Map<String, Object> byWord = new HashMap<>();
    for (Object constant : constants) {
      byWord.put(word((Enum<?>) constant), constant);
    }
    return new ColumnType(
        Parquet.enumOf(byWord.keySet().stream()),
        (row, value) -> row.append(word((Enum<?>) value)),
        (column, row) -> byWord.get(column.getString(row)));
  }

  interface Writing {
    void append(DuckDBAppender row, Object value) throws SQLException;
  }

  interface Reading {
    @Nullable Object at(DuckDBReadableVector column, long row);
  }
}
