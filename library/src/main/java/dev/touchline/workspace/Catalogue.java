package dev.touchline.workspace;

import dev.touchline.event.Action;
import dev.touchline.history.UnnamedSeasons;
import dev.touchline.join.FeedChoices;
import dev.touchline.join.IdMapping;
import dev.touchline.join.Identities;
import dev.touchline.join.JoinedMatch;
import dev.touchline.join.Joins;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.RefusedException;
import dev.touchline.match.VendorId;
import dev.touchline.store.ActionTable;
import dev.touchline.store.Feed;
import dev.touchline.store.Fingerprint;
import dev.touchline.store.PlayTables;
import dev.touchline.store.RowKey;
import dev.touchline.store.SheetTables;
import dev.touchline.store.Snapshot;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The stored feeds, seen as matches: a tracking feed and an event feed may make up one. */
public final class Catalogue {
  static final SavedTable<IdMapping.Entry> MAPPING =
      new SavedTable<>("id_mapping", IdMapping.Entry.class);

  static final SavedTable<FeedChoices.Entry> CHOICES =
      new SavedTable<>("feed_choices", FeedChoices.Entry.class);

  private final Snapshot snapshot;
  private final Map<RowKey, Feed> feeds;
  private final Map<MatchId, JoinedMatch> byId = new HashMap<>();
  private final Map<MatchId, String> fingerprints = new ConcurrentHashMap<>();
  private final List<MatchSheet> matches;
  private final Identities identities;

  Catalogue(Snapshot snapshot, Progress progress) {
    this.snapshot = snapshot;
    feeds = readFeeds(snapshot);
    IdMapping mapping = new IdMapping(MAPPING.read(snapshot));
    Joins joins =
        Joins.of(
            feedSheets(),
            new KeptLinks(snapshot, feeds, mapping).of(any -> true, progress),
            KeptDuplicates.among(feeds, snapshot, progress),
            mapping,
            new FeedChoices(CHOICES.read(snapshot)));
    joins.matches().forEach(match -> byId.put(match.sheet().id(), match));
    matches = UnnamedSeasons.filledIn(joins.matches().stream().map(JoinedMatch::sheet).toList());
    identities = joins.identities();
  }

  /** Finds and keeps some feeds' links only, so that workers can share out the joining. */
  public static void link(Snapshot snapshot, Predicate<MatchId> chosen) {
    new KeptLinks(snapshot, readFeeds(snapshot), new IdMapping(MAPPING.read(snapshot)))
        .of(chosen, Progress.SILENT);
  }

  private static Map<RowKey, Feed> readFeeds(Snapshot snapshot) {
    Map<RowKey, Feed> feeds = new HashMap<>();
    SheetTables.read(snapshot).forEach(feed -> feeds.put(feed.key(), feed));
    return feeds;
  }

  List<MatchSheet> matches() {
    return matches;
  }

  /** Each feed's sheet as its vendor gave it. */
  List<MatchSheet> feedSheets() {
    return feeds.values().stream().map(Feed::sheet).toList();
  }

  List<VendorId> idsOf(VendorId teamOrPlayer) {
    return identities.idsOf(teamOrPlayer);
  }

  JoinedMatch joined(MatchSheet match) {
    JoinedMatch joined = byId.get(match.id());
    if (joined == null) {
      throw new RefusedException("Match " + match.id() + " is not in this workspace");
    }
    return joined;
  }

  /** Changes whenever anything that is known about the match does. */
  String fingerprint(MatchSheet match) {
    return fingerprints.computeIfAbsent(match.id(), id -> takeFingerprint(match));
  }

  private String takeFingerprint(MatchSheet match) {
    Fingerprint print = new Fingerprint().add(joined(match).signature());
    feedsOf(match).forEach(feed -> print.add(feed.fingerprint()));
    return print.toString();
  }

  Tracking tracking(MatchSheet match) {
    return trackingFeed(match)
        .map(feed -> joined(match).tracking(PlayTables.read(snapshot, feed)))
        .orElse(Tracking.NONE);
  }

  /** Each match's actions, in one pass. A match without events has none. */
  List<List<Action>> actions(List<MatchSheet> wanted) {
    Iterator<List<Action>> read =
        ActionTable.read(
                snapshot, wanted.stream().flatMap(match -> eventFeed(match).stream()).toList())
            .iterator();
    List<List<Action>> actions = new ArrayList<>();
    for (MatchSheet match : wanted) {
      actions.add(eventFeed(match).isPresent() ? joined(match).actions(read.next()) : List.of());
    }
    return actions;
  }

  Map<MatchId, List<Note>> notes(List<MatchSheet> wanted) {
    Map<RowKey, List<Note>> stored =
        SheetTables.NOTES.read(
            snapshot, wanted.stream().flatMap(this::feedsOf).map(Feed::key).toList());
    Map<MatchId, List<Note>> notes = new LinkedHashMap<>();
    for (MatchSheet match : wanted) {
      List<Note> ofTracking =
          trackingFeed(match).map(feed -> notesOf(feed, stored)).orElse(List.of());
      List<Note> ofEvents = eventFeed(match).map(feed -> notesOf(feed, stored)).orElse(List.of());
      notes.put(match.id(), joined(match).notes(ofTracking, ofEvents));
    }
    return notes;
  }

  private static List<Note> notesOf(Feed feed, Map<RowKey, List<Note>> stored) {
    List<Note> notes = new ArrayList<>(stored.getOrDefault(feed.key(), List.of()));
    if (feed.origin().isUnknown()) {
      String detail = "Read by release 0.1. Import the %s again for the corrections made since.";
      notes.add(new Note(Note.Kind.READ, "reader", detail.formatted(feed.key().feed())));
    }
    return notes;
  }

  private Stream<Feed> feedsOf(MatchSheet match) {
    return Stream.concat(trackingFeed(match).stream(), eventFeed(match).stream());
  }

  private Optional<Feed> trackingFeed(MatchSheet match) {
    return joined(match).trackingFeed().map(id -> feeds.get(RowKey.of(id, RowKey.TRACKING)));
  }

  private Optional<Feed> eventFeed(MatchSheet match) {
    return joined(match).eventFeed().map(id -> feeds.get(RowKey.of(id, RowKey.EVENTS)));
  }
}
