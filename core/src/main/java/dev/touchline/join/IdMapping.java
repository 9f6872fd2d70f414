package dev.touchline.join;

import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the user says is the same match, team or player in tracking and in events. */
public final class IdMapping {
  public static final IdMapping NONE = new IdMapping(List.of());

  /** What an entry's ids stand for. */
  public enum Kind {
    MATCH,
    TEAM,
    PLAYER;

    public static Kind of(VendorId id) {
      if (id instanceof MatchId) {
        return MATCH;
      }
      return id instanceof TeamId ? TEAM : PLAYER;
    }
  }

  /** Each id is as its vendor wrote it, or "vendor:id". */
  public record Entry(Kind kind, String trackingId, String eventsId) {}

  private record Key(Kind kind, String trackingId) {}

  private final Map<Key, List<String>> eventsIds = new HashMap<>();

  public IdMapping(List<Entry> entries) {
    for (Entry entry : entries) {
      eventsIds
          .computeIfAbsent(new Key(entry.kind, entry.trackingId), unused -> new ArrayList<>())
          .add(entry.eventsId);
    }
  }

  public boolean isEmpty() {
    return eventsIds.isEmpty();
  }

  /** The events' ids that are given for a tracking id, as the user wrote them. */
  public List<String> givenFor(VendorId tracking) {
    if (isEmpty()) {
      return List.of();
    }
    return tracking.spellings().stream()
        .flatMap(id -> eventsIds.getOrDefault(new Key(Kind.of(tracking), id), List.of()).stream())
        .toList();
  }

  <I extends VendorId> boolean pairs(I tracking, I events) {
    List<String> given = givenFor(tracking);
    return !given.isEmpty() && !Collections.disjoint(given, events.spellings());
  }
}
