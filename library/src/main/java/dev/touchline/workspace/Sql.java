package dev.touchline.workspace;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.MatchId;
import dev.touchline.match.RefusedException;
import dev.touchline.store.Parquet;
import dev.touchline.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** Tables in and out of DuckDB: users' own queries, and Parquet files of results. */
public final class Sql {
  /** An answer is held in memory to be printed, and a season has over a billion positions. */
  private static final long MOST_CELLS = 20_000_000;

  /** What a boxed cell takes, besides two bytes for each letter of its text. */
  private static final int CELL_BYTES = 32;

  private Sql() {}

  /**
   * Runs one SELECT, SHOW, DESCRIBE or SUMMARIZE. It can write nothing, and read no file but the
   * workspace's.
   *
   * @param feeds the matches that the stored tables are cut to; empty for all
   * @param results further tables, by name
   */
  public static Table query(
      Workspace workspace,
      Optional<List<MatchId>> feeds,
      Map<String, Table> results,
      String query) {
    try (DuckDBConnection connection = Parquet.start(Parquet.settings())) {
      Parquet.execute(connection, "SET TimeZone = 'UTC'");
      StoredViews stored = new StoredViews(workspace, feeds, query);
      stored.createIn(connection);
      for (Map.Entry<String, Table> result : results.entrySet()) {
        load(connection, result.getKey(), result.getValue());
      }
      confine(connection, stored.files());
      try (PreparedStatement statement =
              connection.prepareStatement("FROM query(" + Parquet.literal(query) + ")");
          ResultSet rows = statement.executeQuery()) {
        return collect(rows);
      }
    } catch (SQLException e) {
      String reason =
          String.valueOf(e.getMessage()).replaceFirst("(?s)\\s*LINE 1: FROM query.*", "");
      throw new RefusedException(
          "The query failed. " + reason + "\nSHOW TABLES lists the tables.", e);
    }
  }

  /** Each column keeps its declared type. */
  public static void writeParquet(Table table, Path file) throws IOException {
    try (DuckDBConnection connection = Parquet.start(Parquet.settings())) {
      load(connection, "result", table);
      Parquet.execute(
          connection,
          "COPY result TO "
              + Parquet.literal(file.toAbsolutePath().toString())
              + " (FORMAT parquet)");
    } catch (SQLException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private static void confine(DuckDBConnection connection, List<Path> allowed) throws SQLException {
    String files =
        allowed.stream()
            .flatMap(file -> Stream.of(file.toString(), Parquet.glob(file)))
            .map(Parquet::literal)
            .collect(joining(", "));
    Parquet.execute(
        connection,
        "SET allowed_paths = ["
            + files
            + "]; SET enable_external_access = false; SET lock_configuration = true");
  }

  private static void load(DuckDBConnection connection, String name, Table table)
      throws SQLException {
    String columns =
        table.columns().stream()
            .map(column -> quoted(column.name()) + " " + sqlType(column.type()))
            .collect(joining(", "));
    Parquet.execute(connection, "CREATE TABLE %s (%s)".formatted(quoted(name), columns));
    if (table.rowCount() == 0) {
      return;
    }
    try (DuckDBAppender rows = connection.createAppender(DuckDBConnection.DEFAULT_SCHEMA, name)) {
      for (int row = 0; row < table.rowCount(); row++) {
        rows.beginRow();
        for (Table.Column column : table.columns()) {
          append(rows, column.type(), column.cell(row));
        }
        rows.endRow();
      }
    }
  }

  private static DuckDBAppender append(DuckDBAppender row, Table.Type type, @Nullable Object cell)
      throws SQLException {
    if (cell == null) {
      return row.appendNull();
    }
    return switch (type) {
      case TEXT -> row.append(cell.toString());
      case INTEGER -> row.append(((Number) cell).longValue());
      case DOUBLE -> row.append(((Number) cell).doubleValue());
      case BOOLEAN -> row.append((boolean) cell);
      case DATE -> row.append(LocalDate.parse(cell.toString()));
    };
  }

  private static String sqlType(Table.Type type) {
    return type == Table.Type.INTEGER ? "BIGINT" : type.name();
  }

  private static Table.Type typeOf(String sqlType) {
    if (sqlType.matches("U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER")) {
      return Table.Type.INTEGER;
    }
    if (sqlType.matches("FLOAT|DOUBLE|DECIMAL\\([\\d, ]*\\)")) {
      return Table.Type.DOUBLE;
    }
    return sqlType.matches("BOOLEAN|DATE") ? Table.Type.valueOf(sqlType) : Table.Type.TEXT;
  }

  static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  private static Table collect(ResultSet rows) throws SQLException {
    ResultSetMetaData description = rows.getMetaData();
    int width = description.getColumnCount();
    List<@Nullable Object[]> cells = new ArrayList<>();
    long room = Math.min(MOST_CELLS * CELL_BYTES, Runtime.getRuntime().maxMemory() / 4);
    while (rows.next()) {
      @Nullable Object[] row = new Object[width];
      for (int column = 0; column < width; column++) {
        Object cell = rows.getObject(column + 1);
        row[column] =
            cell == null || cell instanceof Number || cell instanceof Boolean
                ? cell
                : rows.getString(column + 1);
        room -= CELL_BYTES + (row[column] instanceof String text ? text.length() : 0);
      }
      if (room < 0) {
        throw new RefusedException(
            "The answer is too large to hold, at over "
                + cells.size()
                + " rows. Narrow the query, or read the Parquet files directly.");
      }
      cells.add(row);
    }
    List<Table.Column> columns = new ArrayList<>();
    for (int index = 0; index < width; index++) {
      int column = index;
      columns.add(
          new Table.Column(
              description.getColumnLabel(column + 1),
              typeOf(description.getColumnTypeName(column + 1)),
              Table.UNROUNDED,
              row -> cells.get(row)[column]));
    }
    return new Table(columns, cells.size());
  }
}
