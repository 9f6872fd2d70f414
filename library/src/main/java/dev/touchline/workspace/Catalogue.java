package dev.touchline.workspace;

import dev.touchline.event.Action;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.RefusedException;
import dev.touchline.tracking.Tracking;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The stored feeds, seen as matches. */
final class Catalogue {
  private final Snapshot snapshot;
  private final Map<MatchId, Feed> feeds = new HashMap<>();
  private final List<MatchSheet> matches;

  Catalogue(Snapshot snapshot) {
    this.snapshot = snapshot;
    SheetTables.read(snapshot).forEach(feed -> feeds.put(feed.sheet().id(), feed));
    matches = feeds.values().stream().map(Feed::sheet).sorted(MatchSheet.BY_KICK_OFF).toList();
  }

  List<MatchSheet> matches() {
    return matches;
  }

  /** Every id that the match's feeds know it by. */
  List<MatchId> idsOf(MatchSheet match) {
    return List.of(feedOf(match).sheet().id());
  }

  /** Changes whenever anything that is known about the match does. */
  String fingerprint(MatchSheet match) {
    return feedOf(match).fingerprint();
  }

  Tracking tracking(MatchSheet match) {
    return match.hasTracking() ? PlayTables.read(snapshot, feedOf(match)) : Tracking.NONE;
  }

  Map<MatchId, List<Action>> actions(List<MatchSheet> wanted) {
    List<MatchSheet> withEvents = wanted.stream().filter(MatchSheet::hasEvents).toList();
    List<List<Action>> read =
        ActionTable.read(snapshot, withEvents.stream().map(this::feedOf).toList());
    Map<MatchId, List<Action>> actions = new LinkedHashMap<>();
    wanted.forEach(match -> actions.put(match.id(), List.of()));
    for (int index = 0; index < read.size(); index++) {
      actions.put(withEvents.get(index).id(), read.get(index));
    }
    return actions;
  }

  Map<MatchId, List<Note>> notes() {
    Map<RowKey, List<Note>> stored = SheetTables.NOTES.readAll(snapshot);
    Map<MatchId, List<Note>> notes = new LinkedHashMap<>();
    matches.forEach(
        match -> notes.put(match.id(), stored.getOrDefault(feedOf(match).key(), List.of())));
    return notes;
  }

  private Feed feedOf(MatchSheet match) {
    Feed feed = feeds.get(match.id());
    if (feed == null) {
      throw new RefusedException("Match " + match.id() + " is not in this workspace");
    }
    return feed;
  }
}
