package dev.touchline.store;

import static java.util.stream.Collectors.joining;

import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/** Reads and writes Parquet through one embedded DuckDB, which starts when first needed. */
public final class Parquet {
  private static @Nullable DuckDBConnection database;

  private Parquet() {}

  public static Properties settings() {
    Properties settings = new Properties();
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    settings.setProperty("enable_external_file_cache", "false");
    settings.setProperty("temp_directory", "");
    settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    return settings;
  }

  public static DuckDBConnection start(Properties settings) throws SQLException {
    return (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
  }

  /** Does something else while the database starts, which takes a tenth of a second. */
  public static <T> T whileStarting(Supplier<T> work) {
    // A failure to start is met again, and reported, by the first query.
    CompletableFuture<?> starting =
        CompletableFuture.runAsync(() -> hasRows("SELECT 1"), task -> new Thread(task).start())
            .exceptionally(failure -> null);
    try {
      return work.get();
    } finally {
      starting.join();
    }
  }

  private static synchronized DuckDBConnection connect() throws SQLException {
    if (database == null) {
      // Callers already work in parallel, and each spins while it waits for a thread of DuckDB's.
      Properties settings = settings();
      settings.setProperty("threads", "1");

      database = start(settings);
      ColumnStream.register(database);
    }
    return database.duplicate();
  }

  /** The files as one table, for a FROM clause. */
  public static String scan(List<Path> files) {
    return files.stream()
        .map(file -> literal(glob(file)))
        .collect(joining(", ", "read_parquet([", "], hive_partitioning = false)"));
  }

  /** The pattern that matches this file alone, since the database reads every path as one. */
  public static String glob(Path file) {
    return file.toString().replaceAll("[\\[*?]", "[$0]");
  }

  /** A type for text with few values. Parquet still holds text, but it is written much faster. */
  static String enumOf(Stream<String> values) {
    return values.distinct().map(Parquet::literal).collect(joining(", ", "ENUM(", ")"));
  }

  public static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  public static void forEachRow(String query, Work<ResultSet> work) {
    try (DuckDBConnection connection = connect();
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      while (rows.next()) {
        work.accept(rows);
      }
    } catch (SQLException e) {
      throw cannotRead(e);
    }
  }

  static boolean hasRows(String query) {
    AtomicBoolean found = new AtomicBoolean();
    forEachRow("SELECT 1 FROM (" + query + ") LIMIT 1", row -> found.set(true));
    return found.get();
  }

  /** For millions of numbers: hands over columns a few thousand rows at a time, unboxed. */
  public static void forEachChunk(String query, Work<DuckDBDataChunkReader> work) {
    try (DuckDBConnection connection = connect();
        var statement = (DuckDBPreparedStatement) connection.prepareStatement(query);
        DuckDBChunkedResult chunks = statement.query()) {
      while (chunks.nextChunk()) {
        work.accept(chunks.chunk());
      }
    } catch (SQLException | IllegalStateException e) {
      throw cannotRead(e);
    }
  }

  static DuckDBReadableVector[] columnsOf(DuckDBDataChunkReader chunk) {
    DuckDBReadableVector[] columns = new DuckDBReadableVector[(int) chunk.columnCount()];
    Arrays.setAll(columns, chunk::vector);
    return columns;
  }

  static void write(Path file, String columns, Encoding encoding, Work<DuckDBAppender> rows)
      throws IOException {
    writing(
        file,
        connection -> {
          // Otherwise the appender commits every 2,048 rows. Closing the connection drops the
          // table.
          connection.setAutoCommit(false);
          execute(connection, "CREATE TEMP TABLE staged (" + columns + ")");
          try (DuckDBAppender appender = connection.createAppender("temp", "main", "staged")) {
            rows.accept(appender);
            appender.flush();
          }
          copy(connection, "FROM staged", file, encoding);
        });
  }

  static void writeResult(Path file, String query) throws IOException {
    writing(file, connection -> copy(connection, query, file, Encoding.GENERAL));
  }

  private static void writing(Path file, Work<DuckDBConnection> work) throws IOException {
    try (DuckDBConnection connection = connect()) {
      work.accept(connection);
    } catch (SQLException e) {
      Files.deleteIfExists(file);
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void copy(DuckDBConnection connection, String query, Path file, Encoding encoding)
      throws SQLException {
    execute(
        connection,
        "COPY (%s) TO %s (FORMAT parquet, %s)"
            .formatted(query, literal(file.toString()), encoding.options));
  }

  public static void execute(DuckDBConnection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private static WorkspaceException cannotRead(Exception cause) {
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return new WorkspaceException("Cannot read the workspace: " + reason, cause);
  }

  /** How a file's values are packed. */
  public enum Encoding {
    /**
     * A row group is a dozen matches' actions, so that reading a few matches decodes little else.
     * Compression would save a fifth of the space, and add a third to the time.
     */
    GENERAL("ROW_GROUP_SIZE 32768, COMPRESSION uncompressed"),
    /** Differences between neighbours: a moving player takes about five bits a coordinate. */
    DELTAS("PARQUET_VERSION V2, DICTIONARY_SIZE_LIMIT 0, COMPRESSION snappy");

    private final String options;

    Encoding(String options) {
      this.options = options;
    }
  }

  /** Work on something of the database's. */
  public interface Work<T> {
    void accept(T value) throws SQLException;
  }
}
