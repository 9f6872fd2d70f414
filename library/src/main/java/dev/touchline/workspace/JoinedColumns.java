package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.join.Identities;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.store.Feed;
import dev.touchline.store.Parquet;
import dev.touchline.store.RowKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Restates the stored tables' ids and names as commands give them, so that a query sees each team,
 * player and competition once. Events that are joined to tracking keep their own vendor's ids.
 */
final class JoinedColumns {
  private static final Map<String, List<String>> PLAYER_IDS =
      Map.of(
          "actions", List.of("player_id", "recipient_id"),
          "incidents", List.of("player_id", "replacement_id"),
          "untimed_incidents", List.of("player_id"),
          "players", List.of("player_id"),
          "stints", List.of("player_id"),
          "declared_positions", List.of("player_id"),
          "keepers", List.of("player_id"),
          "tracks", List.of("player_id"));

  private static final Map<String, Function<MatchSheet, String>> OF_MATCHES =
      new TreeMap<>(
          Map.of(
              "home_team_id", match -> match.home().id().id(),
              "away_team_id", match -> match.away().id().id(),
              "home_team", match -> match.home().name(),
              "away_team", match -> match.away().name(),
              "competition", MatchSheet::competition,
              "season", match -> match.details().season()));

  /** The ids in use, by the qualified ids that they stand for. */
  private final Map<String, String> players = new TreeMap<>();

  /** For each column of {@code matches}, the values that differ, by qualified match id. */
  private final Map<String, Map<String, String>> matches = new TreeMap<>();

  JoinedColumns(Workspace workspace) {
    Map<RowKey, MatchSheet> stored = new HashMap<>();
    workspace.feeds().forEach(feed -> stored.put(Feed.keyOf(feed), feed));
    for (MatchSheet match : workspace.matches()) {
      if (workspace.link(match).isEmpty()) {
        add(match, requireNonNull(stored.get(Feed.keyOf(match))), workspace);
      }
    }
  }

  private void add(MatchSheet match, MatchSheet feed, Workspace workspace) {
    OF_MATCHES.forEach(
        (column, value) -> {
          if (!value.apply(match).equals(value.apply(feed))) {
            matches
                .computeIfAbsent(column, any -> new TreeMap<>())
                .put(feed.id().qualified(), value.apply(match));
          }
        });
    if (!match.home().id().equals(feed.home().id())
        || !match.away().id().equals(feed.away().id())) {
      Identities.idsIn(feed)
          .filter(PlayerId.class::isInstance)
          .forEach(id -> players.put(id.qualified(), workspace.idsOf(id).get(0).id()));
    }
  }

  /** A query for a table's rows, given one for them as stored. */
  String select(String table, String stored) {
    List<String> replaced = new ArrayList<>();
    if (!players.isEmpty()) {
      PLAYER_IDS
          .getOrDefault(table, List.of())
          .forEach(column -> replaced.add(replacing(column, players, column)));
    }
    if (table.equals("matches")) {
      matches.forEach((column, values) -> replaced.add(replacing(column, values, "match_id")));
    }
    if (table.equals("players")) {
      replaced.add(
          """
          CASE WHEN name <> player_id THEN name ELSE coalesce((
            SELECT max(other.name) FROM (%s) AS other WHERE other.vendor = own.vendor
              AND other.player_id = own.player_id AND other.name <> other.player_id), name)
          END AS name"""
              .formatted(stored));
    }
    return replaced.isEmpty()
        ? stored
        : "SELECT * REPLACE (%s) FROM (%s) AS own".formatted(String.join(", ", replaced), stored);
  }

  private static String replacing(String column, Map<String, String> values, String id) {
    String entries =
        values.entrySet().stream()
            .map(
                entry -> Parquet.literal(entry.getKey()) + ": " + Parquet.literal(entry.getValue()))
            .collect(joining(", "));
    return "coalesce(MAP {%s}[vendor || ':' || %s], %3$s) AS %3$s".formatted(entries, id, column);
  }
}
