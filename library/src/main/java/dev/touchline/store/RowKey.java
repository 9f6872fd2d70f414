package dev.touchline.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.touchline.match.MatchId;
import java.io.Serializable;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBDataChunkReader;

/**
 * The first three columns of every table about matches, which say whose rows these are. A key's
 * rows always lie together in one file.
 *
 * @param feed "tracking" or "events"; for a kept result, a fingerprint of the feeds it came from
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record RowKey(String vendor, String matchId, String feed) implements Serializable {
  public static final String TRACKING = "tracking";
  public static final String EVENTS = "events";

  public static final int COLUMN_COUNT = 3;
  static final String NAMES = "vendor, match_id, feed";

  /** The three columns of a table that will hold these keys. */
  public static String definition(Collection<RowKey> keys) {
    return "vendor %s, match_id %s, feed %s"
        .formatted(
            Parquet.enumOf(keys.stream().map(RowKey::vendor)),
            Parquet.enumOf(keys.stream().map(RowKey::matchId)),
            Parquet.enumOf(keys.stream().map(RowKey::feed)));
  }

  public static RowKey of(MatchId match, String feed) {
    return new RowKey(match.vendor(), match.id(), feed);
  }

  public static RowKey read(ResultSet row) throws SQLException {
    return new RowKey(row.getString(1), row.getString(2), row.getString(3));
  }

  public static RowKey read(DuckDBDataChunkReader chunk, long row) {
    return new RowKey(
        chunk.vector(0).getString(row),
        chunk.vector(1).getString(row),
        chunk.vector(2).getString(row));
  }

  public static List<RowKey> allIn(List<Path> files) {
    List<RowKey> keys = new ArrayList<>();
    if (!files.isEmpty()) {
      Parquet.forEachRow(
          "SELECT %s FROM %s GROUP BY ALL ORDER BY min(file_row_number)"
              .formatted(NAMES, Parquet.scan(files)),
          row -> keys.add(read(row)));
    }
    return keys;
  }

  /**
   * A condition that holds for the rows of these keys. The first half lets a scan skip most. It has
   * no IN, since the database runs a long one as a join, which does not keep the order of rows.
   */
  static String anyOf(Collection<RowKey> keys) {
    return "(match_id BETWEEN list_min([%1$s]) AND list_max([%1$s]) AND %2$s IS NOT NULL)"
        .formatted(matchIds(keys), placeAmong(List.copyOf(keys)));
  }

  /**
   * A condition that holds for the rows of these keys' matches, whatever their feed, in any order.
   */
  public static String anyMatchOf(Collection<RowKey> keys) {
    return keys.stream().collect(groupingBy(RowKey::vendor)).values().stream()
        .map(
            group ->
                "vendor = %s AND match_id IN (%s)"
                    .formatted(Parquet.literal(group.get(0).vendor), matchIds(group)))
        .collect(joining(" OR ", "(", ")"));
  }

  /** For a row of one of these keys, the key's first place in the list, from 0; else null. */
  static String placeAmong(List<RowKey> keys) {
    return IntStream.range(0, keys.size())
        .boxed()
        .collect(groupingBy(place -> keys.get(place).vendorAndFeed()))
        .entrySet()
        .stream()
        .map(
            group ->
                "WHEN %s THEN %s[list_position([%s], match_id)]"
                    .formatted(
                        group.getKey(),
                        group.getValue(),
                        matchIds(group.getValue().stream().map(keys::get).toList())))
        .collect(joining(" ", "CASE ", " END"));
  }

  private String vendorAndFeed() {
    return "vendor = %s AND feed = %s".formatted(Parquet.literal(vendor), Parquet.literal(feed));
  }

  private static String matchIds(Collection<RowKey> keys) {
    return keys.stream().map(key -> Parquet.literal(key.matchId)).collect(joining(", "));
  }

  public MatchId match() {
    return new MatchId(vendor, matchId);
  }

  public DuckDBAppender beginRow(DuckDBAppender table) throws SQLException {
    return table.beginRow().append(vendor).append(matchId).append(feed);
  }
}
