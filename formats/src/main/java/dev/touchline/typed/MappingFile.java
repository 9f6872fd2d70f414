package dev.touchline.typed;

import dev.touchline.join.IdMapping;
import dev.touchline.join.Identities;
import dev.touchline.match.MatchSheet;
import dev.touchline.typed.TypedTable.Column;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A user's table of which ids in tracking and events are the same.
 *
 * @param warnings about ids that no feed has; they are kept, for feeds yet to come
 */
public record MappingFile(List<IdMapping.Entry> entries, List<String> warnings) {
  private static final String KIND = "kind|type";
  private static final String TRACKING = "tracking_id|tracking";
  private static final String EVENTS = "events_id|event_id|events";
  private static final int MOST_ROWS = 1_000_000;

  private record Known(boolean inTracking, IdMapping.Kind kind, String id) {}

  public static MappingFile read(Path file, List<MatchSheet> feeds) {
    Set<Known> known = known(feeds);
    Set<IdMapping.Entry> entries = new LinkedHashSet<>();
    List<String> warnings = new ArrayList<>();
    try (TypedTable table = TypedTable.open(file, KIND, TRACKING, EVENTS)) {
      while (table.next()) {
        var entry =
            new IdMapping.Entry(
                kind(table), table.id(table.column(TRACKING)), table.id(table.column(EVENTS)));
        if (entries.add(entry) && entries.size() > MOST_ROWS) {
          throw table.refusal("the table has more than the limit of " + MOST_ROWS + " rows");
        }
        Stream.of(
                new Known(true, entry.kind(), entry.trackingId()),
                new Known(false, entry.kind(), entry.eventsId()))
            .filter(id -> !known.contains(id))
            .forEach(id -> warnings.add(table.refusal(absence(id)).getMessage()));
      }
    }
    return new MappingFile(List.copyOf(entries), warnings);
  }

  private static IdMapping.Kind kind(TypedTable row) {
    Column column = row.column(KIND);
    return switch (row.word(column)) {
      case "match" -> IdMapping.Kind.MATCH;
      case "team" -> IdMapping.Kind.TEAM;
      case "player" -> IdMapping.Kind.PLAYER;
      default -> throw row.refusal(column, "is not match, team or player");
    };
  }

  private static Set<Known> known(List<MatchSheet> feeds) {
    Set<Known> known = new HashSet<>();
    for (MatchSheet feed : feeds) {
      Stream.concat(Stream.of(feed.id()), Identities.idsIn(feed))
          .forEach(
              id ->
                  id.spellings()
                      .forEach(
                          text ->
                              known.add(
                                  new Known(feed.hasTracking(), IdMapping.Kind.of(id), text))));
    }
    return known;
  }

  private static String absence(Known id) {
    return "no %s feed has a %s with the id %s yet"
        .formatted(
            id.inTracking ? "tracking" : "event", id.kind.name().toLowerCase(Locale.ROOT), id.id);
  }
}
