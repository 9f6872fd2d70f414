package dev.touchline.revision;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchId;
import dev.touchline.match.Note;
import java.util.List;
import java.util.stream.Stream;

/** The notes that say under which other ids a feed was delivered. */
public final class Copies {
  static final String TOPIC = "copies";

  private Copies() {}

  public static Match noted(Match feed, MatchId otherId) {
    Note note =
        new Note(
            Note.Kind.DROPPED,
            TOPIC,
            "The same %s came as match %s too. It is counted once, and the feed of match %s is used."
                .formatted(
                    feed.sheet().hasTracking() ? "tracking" : "event feed",
                    otherId,
                    feed.sheet().id()));
    List<Note> notes = Stream.concat(feed.notes().stream(), Stream.of(note)).distinct().toList();
    return new Match(feed.sheet(), feed.tracking(), feed.actions(), notes);
  }

  public static List<Note> in(Match feed) {
    return feed.notes().stream().filter(note -> note.topic().equals(TOPIC)).toList();
  }
}
