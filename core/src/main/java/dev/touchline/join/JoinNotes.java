package dev.touchline.join;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Says how two feeds were joined, and what is doubtful about it. */
final class JoinNotes {
  private static final String TOPIC = "join";

  /** Feeds that are rightly joined agree on far more touches than this. */
  private static final double POOR_AGREEMENT = 0.5;

  private static final int TOUCHES_TO_JUDGE = 30;

  private final List<Note> notes = new ArrayList<>();

  private JoinNotes() {}

  /** Takes both sheets in the match's own terms. */
  static List<Note> of(Link link, MatchSheet tracking, MatchSheet events) {
    JoinNotes notes = new JoinNotes();

    notes.add(
        link.basis() == Link.Basis.BALL ? Note.Kind.INFERRED : Note.Kind.READ,
        "Joined to the events of %s by %s%s",
        name(link.events()),
        words(link.basis()),
        link.swapped() ? "; they name the teams the other way round" : "");
    link.clocks().forEach(notes::clock);
    notes.players(link);
    notes.strangers(tracking, events);
    notes.agreement(link);
    Score tracked = tracking.score();
    Score logged = events.score();
    if (tracked != null && logged != null && !tracked.equals(logged)) {
      notes.add(
          Note.Kind.WARNING,
          "The tracking gives the score as %s, the events as %s",
          tracked,
          logged);
    }
    return notes.notes;
  }

  static Note setAside(MatchSheet feed, MatchId used, boolean chosen) {
    return new Note(
        Note.Kind.READ,
        "feeds",
        "The %s of %s is used%s. That of %s, the same match, is kept but not used%s."
            .formatted(
                feed.hasTracking() ? "tracking" : "event feed",
                name(used),
                chosen ? ", as chosen" : "",
                name(feed.id()),
                used.vendor().equals(feed.id().vendor())
                    ? ""
                    : "; choose it with touchline join --use " + feed.id().vendor()));
  }

  static Note notJoined(MatchSheet events) {
    return new Note(
        Note.Kind.WARNING,
        TOPIC,
        "The events of %s have the same teams and day, but the ball does not bear that out; if they are of this match, say so with touchline join --mapping FILE."
            .formatted(name(events.id())));
  }

  private void clock(Link.Clock clock) {
    if (!clock.measured()) {
      add(
          Note.Kind.WARNING,
          "Period %d: the ball does not show how the two clocks differ, so they are taken to agree",
          clock.period());
    } else {
      add(
          Note.Kind.INFERRED,
          "Period %d: %+.2f s added to the events' clock, measured from the ball",
          clock.period(),
          clock.offset());
    }
    if (clock.tooEarly() > 0) {
      add(
          Note.Kind.WARNING,
          "Period %d: events from before the tracking's clock starts, timed at its start: %d",
          clock.period(),
          clock.tooEarly());
    }
  }

  private void players(Link link) {
    link.players().stream()
        .collect(groupingBy(Link.PlayerLink::basis, TreeMap::new, counting()))
        .forEach(
            (basis, count) ->
                add(
                    basis == Link.Basis.BALL ? Note.Kind.INFERRED : Note.Kind.READ,
                    "Players linked by %s: %d",
                    words(basis),
                    count));
  }

  /** Players whom neither this match's links nor another's have placed in the tracking. */
  private void strangers(MatchSheet tracking, MatchSheet events) {
    String unlinked =
        Stream.of(Side.values())
            .flatMap(
                side ->
                    events.team(side).squad().stream()
                        .filter(player -> tracking.team(side).find(player.id()).isEmpty()))
            .filter(player -> !player.onPitch().isEmpty())
            .map(player -> player.name() + " (" + player.id() + ")")
            .collect(joining(", "));
    if (!unlinked.isEmpty()) {
      add(
          Note.Kind.WARNING,
          "In the events but not found in this match's tracking: %s; link them with touchline join --mapping FILE",
          unlinked);
    }
  }

  private void agreement(Link link) {
    if (link.touches() >= TOUCHES_TO_JUDGE) {
      add(
          link.agreement() < POOR_AGREEMENT ? Note.Kind.WARNING : Note.Kind.READ,
          "The player credited is the team-mate nearest the ball at %.1f%% of %d touches",
          100 * link.agreement(),
          link.touches());
    }
  }

  private static String words(Link.Basis basis) {
    return switch (basis) {
      case MAPPING -> "the mapping file";
      case VENDOR_ID -> "the vendor's id";
      case SHIRT -> "team and shirt number";
      case BALL -> "where the ball is";
      case NAME -> "name";
    };
  }

  private static String name(MatchId match) {
    return match.vendor() + " match " + match.id();
  }

  private void add(Note.Kind kind, String pattern, Object... values) {
    notes.add(new Note(kind, TOPIC, String.format(Locale.ROOT, pattern, values) + "."));
  }
}
