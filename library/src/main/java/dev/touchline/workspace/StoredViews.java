package dev.touchline.workspace;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.store.DataFile;
import dev.touchline.store.Feed;
import dev.touchline.store.FrameFiles;
import dev.touchline.store.Parquet;
import dev.touchline.store.Snapshot;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;

/** The stored tables as users query them: each match once, with their corrections. */
final class StoredViews {
  private static final String FRAMES =
      """
      CREATE VIEW frames AS
      SELECT vendor, match_id, period, time_ms / 1000 AS time_s, side, player_id,
        x_cm / 100 AS x, y_cm / 100 AS y, coalesce(estimated, false) AS estimated
      FROM (
        SELECT vendor, match_id, period, side, player_id, unnest(time_ms) AS time_ms,
          unnest(x_cm) AS x_cm, unnest(y_cm) AS y_cm, unnest(estimated) AS estimated
        FROM tracks JOIN clocks USING (vendor, match_id, period))
      WHERE x_cm IS NOT NULL""";

  private static final Pattern NAMES_FRAMES = Pattern.compile("(?i)frames|tracks|clocks|query");

  /** A stored column that a correction of some field overrides, and whose id says for whom. */
  private record Correctable(
      String table, String column, String subject, String field, String id) {}

  private static final List<Correctable> CORRECTABLE =
      List.of(
          new Correctable("players", "name", "player", "name", "player_id"),
          new Correctable("matches", "home_team", "team", "name", "home_team_id"),
          new Correctable("matches", "away_team", "team", "name", "away_team_id"),
          new Correctable("matches", "kick_off", "match", "kick_off", "match_id"),
          new Correctable("matches", "competition", "match", "competition", "match_id"),
          new Correctable("matches", "season", "match", "season", "match_id"),
          new Correctable("matches", "round", "match", "round", "match_id"),
          new Correctable("matches", "neutral", "match", "neutral", "match_id"));

  private final Snapshot snapshot;
  private final JoinedColumns joined;
  private final String ofFeedsInUse;
  private final boolean readsFrames;

  /** Takes the matches that the tables are cut to; empty for all. */
  StoredViews(Workspace workspace, Optional<List<MatchId>> scope, String query) {
    readsFrames = NAMES_FRAMES.matcher(query).find();
    snapshot = workspace.snapshot();
    joined = new JoinedColumns(workspace);
    List<String> conditions = new ArrayList<>();
    scope.ifPresent(
        ids ->
            conditions.add(
                "vendor || ':' || match_id IN " + listOf(ids.stream().map(MatchId::qualified))));
    List<MatchSheet> unused = workspace.unusedFeeds();
    if (!unused.isEmpty()) {
      conditions.add(
          "feed || vendor || ':' || match_id NOT IN "
              + listOf(
                  unused.stream().map(feed -> Feed.keyOf(feed).feed() + feed.id().qualified())));
    }
    ofFeedsInUse = conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
  }

  void createIn(DuckDBConnection connection) throws SQLException {
    for (String table : tables()) {
      String scan = Parquet.scan(filesOf(table));
      String stored =
          "SELECT * %s FROM %s AS stored%s"
              .formatted(
                  corrections(table),
                  scan,
                  !ofFeedsInUse.isEmpty() && isByFeed(connection, scan) ? ofFeedsInUse : "");
      Parquet.execute(
          connection,
          "CREATE VIEW %s AS %s".formatted(Sql.quoted(table), joined.select(table, stored)));
    }
    if (tables().contains(FrameFiles.TRACKS)) {
      Parquet.execute(connection, FRAMES);
    }
  }

  List<Path> files() {
    return tables().stream().flatMap(table -> filesOf(table).stream()).toList();
  }

  /** A season's frames take seconds to verify, so a query that does not name them gets one file. */
  private List<Path> filesOf(String table) {
    List<DataFile> files = snapshot.manifest().files(table);
    return snapshot.paths(
        readsFrames || !FrameFiles.holdsFrames(files.get(0)) ? files : files.subList(0, 1));
  }

  private List<String> tables() {
    return snapshot.manifest().tables().keySet().stream()
        .filter(table -> !table.startsWith(DataFile.KEPT_PREFIX))
        .toList();
  }

  private String corrections(String table) {
    List<Path> said = snapshot.files(Correction.TABLE.name());
    List<String> replaced =
        CORRECTABLE.stream()
            .filter(column -> column.table.equals(table) && !said.isEmpty())
            .map(
                column ->
                    """
            coalesce(cast_to_type((
              SELECT arg_max(value, number) FROM %s AS said
              WHERE subject = '%s' AND field = '%s' AND said.vendor = stored.vendor AND said.id = stored.%s
            ), %5$s), %5$s) AS %5$s"""
                        .formatted(
                            Parquet.scan(said),
                            column.subject,
                            column.field,
                            column.id,
                            column.column))
            .toList();
    return replaced.isEmpty() ? "" : "REPLACE (" + String.join(", ", replaced) + ")";
  }

  private static boolean isByFeed(DuckDBConnection connection, String scan) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement("FROM " + scan)) {
      ResultSetMetaData columns = statement.getMetaData();
      return columns.getColumnCount() > 2 && columns.getColumnLabel(3).equals("feed");
    }
  }

  private static String listOf(Stream<String> values) {
    return Stream.concat(Stream.of(""), values)
        .map(Parquet::literal)
        .collect(joining(", ", "(", ")"));
  }
}
