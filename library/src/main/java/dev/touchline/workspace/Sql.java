package dev.touchline.workspace;

import dev.touchline.match.RefusedException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** Users' own queries, in DuckDB's SQL, with a view for each of the workspace's tables. */
public final class Sql {
  /** A result is held in memory to be printed, and a season has over a billion positions. */
  private static final long MOST_CELLS = 20_000_000;

  private static final String FRAMES_VIEW =
      """
      CREATE VIEW frames AS
      SELECT vendor, match_id, period, time_ms / 1000 AS time_s, side, player_id,
        x_cm / 100 AS x, y_cm / 100 AS y, coalesce(estimated, false) AS estimated
      FROM (
        SELECT vendor, match_id, period, side, player_id, unnest(time_ms) AS time_ms,
          unnest(x_cm) AS x_cm, unnest(y_cm) AS y_cm, unnest(estimated) AS estimated
        FROM tracks JOIN clocks USING (vendor, match_id, period))
      WHERE x_cm IS NOT NULL""";

  /** A query's answer. A cell is a number, a boolean, text or null. */
  public record Result(List<String> columns, List<List<@Nullable Object>> rows) {}

  private Sql() {}

  /** Runs one SELECT, SHOW, DESCRIBE or SUMMARIZE. Nothing that could write is accepted. */
  public static Result query(Workspace workspace, String query) {
    try (DuckDBConnection connection = Parquet.start(Parquet.settings())) {
      createViews(connection, workspace.snapshot());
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

  private static void createViews(DuckDBConnection connection, Snapshot snapshot)
      throws SQLException {
    Parquet.execute(connection, "SET TimeZone = 'UTC'");
    for (String table : snapshot.manifest().tables().keySet()) {
      if (!table.startsWith(KeptResults.PREFIX)) {
        Parquet.execute(
            connection,
            "CREATE VIEW \"%s\" AS FROM %s"
                .formatted(table.replace("\"", "\"\""), Parquet.scan(snapshot.files(table))));
      }
    }
    if (!snapshot.files(FrameFiles.TRACKS).isEmpty()) {
      Parquet.execute(connection, FRAMES_VIEW);
    }
  }

  private static Result collect(ResultSet rows) throws SQLException {
    ResultSetMetaData description = rows.getMetaData();
    Result result = new Result(new ArrayList<>(), new ArrayList<>());
    for (int column = 1; column <= description.getColumnCount(); column++) {
      result.columns.add(description.getColumnLabel(column));
    }
    long mostRows = MOST_CELLS / result.columns.size();
    while (rows.next()) {
      if (result.rows.size() == mostRows) {
        throw new RefusedException(
            "The answer has over "
                + mostRows
                + " rows. Narrow the query, or read the Parquet files directly.");
      }
      List<@Nullable Object> cells = new ArrayList<>(result.columns.size());
      for (int column = 1; column <= result.columns.size(); column++) {
        Object cell = rows.getObject(column);
        boolean plain = cell == null || cell instanceof Number || cell instanceof Boolean;
        cells.add(plain ? cell : rows.getString(column));
      }
      result.rows.add(cells);
    }
    return result;
  }
}
