package dev.touchline.join;

import dev.touchline.event.Action;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One match as its feeds make it up, with the way from each stored feed to the match's terms. */
public final class JoinedMatch {
  private final MatchSheet sheet;
  private final @Nullable Translation tracking;
  private final @Nullable Translation events;
  private final @Nullable Link link;
  private final Set<String> supersededTopics;
  private final List<MatchId> ids = new ArrayList<>();
  private final List<Note> notes = new ArrayList<>();

  JoinedMatch(MatchSheet feed, Identities identities) {
    Translation translation = Translation.of(feed, identities);
    sheet = translation.sheet();
    tracking = feed.hasTracking() ? translation : null;
    events = feed.hasTracking() ? null : translation;
    link = null;
    supersededTopics = Set.of();
    ids.add(feed.id());
  }

  JoinedMatch(Pair pair, Identities identities) {
    tracking = Translation.of(pair.tracking(), identities);
    events = Translation.ofEvents(pair, identities);
    MatchSheet tracked = tracking.sheet();
    MatchSheet logged = events.sheet();
    SheetMerge merge = new SheetMerge(tracked, logged, pair.tracking());
    sheet = merge.sheet();
    supersededTopics = merge.supersededTopics();
    link = pair.link();
    ids.addAll(List.of(link.tracking(), link.events()));
    notes.addAll(JoinNotes.of(link, tracked, logged));
  }

  public MatchSheet sheet() {
    return sheet;
  }

  /** Every id that the match's feeds know it by, its own first. */
  public List<MatchId> ids() {
    return ids.stream().distinct().toList();
  }

  public Optional<Link> link() {
    return Optional.ofNullable(link);
  }

  /** About the join; the feeds have notes of their own. */
  public List<Note> notes() {
    return List.copyOf(notes);
  }

  /** The feeds' notes that still hold for the match, and then those about the join. */
  public List<Note> notes(List<Note> ofTracking, List<Note> ofEvents) {
    Stream<Note> standing =
        ofEvents.stream().filter(note -> !supersededTopics.contains(note.topic()));
    return Stream.of(ofTracking.stream(), standing, notes.stream())
        .flatMap(Function.identity())
        .toList();
  }

  public Optional<MatchId> trackingFeed() {
    return Optional.ofNullable(tracking).map(Translation::feedId);
  }

  public Optional<MatchId> eventFeed() {
    return Optional.ofNullable(events).map(Translation::feedId);
  }

  /** The frames of {@link #trackingFeed()}, in the match's ids. */
  public Tracking tracking(Tracking stored) {
    return Objects.requireNonNull(tracking).tracking(stored);
  }

  /** The actions of {@link #eventFeed()}, in the match's ids and on its clock and pitch. */
  public List<Action> actions(List<Action> stored) {
    return Objects.requireNonNull(events).actions(stored);
  }

  /** Differs whenever the same feeds would be restated differently. */
  public String signature() {
    return (tracking == null ? "" : tracking.signature())
        + (events == null ? "" : events.signature());
  }

  void setAside(MatchSheet feed) {
    ids.add(feed.id());
    notes.add(JoinNotes.setAside(feed));
  }

  void note(Note note) {
    notes.add(note);
  }
}
