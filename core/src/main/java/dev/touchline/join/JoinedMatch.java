package dev.touchline.join;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.join.FeedGroup.LinkedFeeds;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Side;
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
  /** A stored feed, with its sheet as the vendor gave it. */
  public record FeedUse(MatchSheet sheet, boolean used) {}

  private final MatchSheet sheet;
  private final @Nullable Translation tracking;
  private final @Nullable Translation events;
  private final @Nullable Link link;
  private final List<MatchSheet> unused;
  private final List<Note> notes = new ArrayList<>();

  JoinedMatch(FeedGroup group, FeedChoices choices, Identities identities, SeasonNames seasons) {
    LinkedFeeds pair = group.bestPair(choices).orElse(null);
    MatchSheet lead = pair == null ? group.bestFeed(choices) : pair.tracking();
    Translation own = Translation.of(lead, identities, false);
    tracking = lead.hasTracking() ? own : null;
    events = pair != null ? Translation.ofEvents(pair, identities) : lead.hasEvents() ? own : null;
    link = pair == null ? null : pair.link();
    unused = group.feeds.stream().filter(feed -> !feed.id().equals(usedFor(feed))).toList();

    MatchSheet whole = merge().map(SheetMerge::sheet).orElseGet(own::sheet);
    for (MatchSheet feed : unused) {
      Optional<Boolean> swapped = group.areSwapped(lead, feed);
      if (swapped.isPresent()) {
        whole = SheetGaps.filled(whole, Translation.of(feed, identities, swapped.get()).sheet());
      }
      MatchId used = requireNonNull(usedFor(feed));
      notes.add(JoinNotes.setAside(feed, used, choices.includes(used)));
    }
    MatchSheet naming =
        Stream.concat(Stream.of(lead), group.feeds.stream())
            .filter(feed -> !feed.competition().isEmpty())
            .findFirst()
            .orElse(lead);
    sheet =
        seasons
            .renamed(whole, naming)
            .withTeams(identities.named(whole.home()), identities.named(whole.away()));
  }

  private @Nullable MatchId usedFor(MatchSheet feed) {
    return (feed.hasTracking() ? trackingFeed() : eventFeed()).orElse(null);
  }

  private Optional<SheetMerge> merge() {
    return tracking == null || events == null
        ? Optional.empty()
        : Optional.of(new SheetMerge(tracking.sheet(), events.sheet()));
  }

  public MatchSheet sheet() {
    return sheet;
  }

  /** Every id that the match's feeds know it by, its own first. */
  public List<MatchId> ids() {
    return Stream.of(
            trackingFeed().stream(), eventFeed().stream(), unused.stream().map(MatchSheet::id))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  /** Those in use first. */
  public List<FeedUse> feeds() {
    return Stream.concat(
            Stream.of(tracking, events)
                .filter(Objects::nonNull)
                .map(one -> new FeedUse(one.feed(), true)),
            unused.stream().map(feed -> new FeedUse(feed, false)))
        .toList();
  }

  public Optional<Link> link() {
    return Optional.ofNullable(link);
  }

  /** About the join; the feeds have notes of their own. */
  public List<Note> notes() {
    return link == null || tracking == null || events == null
        ? List.copyOf(notes)
        : Stream.concat(
                JoinNotes.of(link, tracking.sheet(), events.sheet()).stream(), notes.stream())
            .toList();
  }

  /** The feeds' notes that still hold for the match, and then those about the join. */
  public List<Note> notes(List<Note> ofTracking, List<Note> ofEvents) {
    Set<String> superseded = merge().map(SheetMerge::supersededTopics).orElse(Set.of());
    Stream<Note> standing = ofEvents.stream().filter(note -> !superseded.contains(note.topic()));
    return Stream.of(ofTracking.stream(), standing, notes().stream())
        .flatMap(Function.identity())
        .toList();
  }

  public Optional<MatchId> trackingFeed() {
    return Optional.ofNullable(tracking).map(used -> used.feed().id());
  }

  public Optional<MatchId> eventFeed() {
    return Optional.ofNullable(events).map(used -> used.feed().id());
  }

  /** The frames of {@link #trackingFeed()}, in the match's ids. */
  public Tracking tracking(Tracking stored) {
    return requireNonNull(tracking).tracking(stored);
  }

  /** The actions of {@link #eventFeed()}, in the match's ids and on its clock and pitch. */
  public List<Action> actions(List<Action> stored) {
    return requireNonNull(events).actions(stored);
  }

  /** Differs whenever the same feeds would be restated, or filled in from others, differently. */
  public String signature() {
    StringBuilder text = new StringBuilder();
    Stream.of(tracking, events)
        .filter(Objects::nonNull)
        .forEach(one -> text.append(one.signature()));
    text.append(sheet.kickOff()).append(sheet.competition()).append(sheet.details().season());
    for (Side side : Side.values()) {
      text.append(sheet.team(side).name());
      sheet.team(side).squad().forEach(one -> text.append(one.name()).append(one.position()));
    }
    return text.append(ids()).toString();
  }

  void note(Note note) {
    notes.add(note);
  }
}
