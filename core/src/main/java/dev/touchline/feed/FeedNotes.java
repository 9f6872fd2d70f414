package dev.touchline.feed;

import dev.touchline.match.Note;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Gathers a match's notes, so that what recurs in every period is said once. */
public final class FeedNotes {
  private static final long UNCOUNTED = 0;

  private final Map<Note, Long> counts = new LinkedHashMap<>();

  public void add(Note.Kind kind, String topic, String detail) {
    counts.put(new Note(kind, topic, detail), UNCOUNTED);
  }

  /** Adds to a tally that reads "what: 1,234." and is left out while it is zero. */
  public void count(Note.Kind kind, String topic, String what, long count) {
    if (count > 0) {
      counts.merge(new Note(kind, topic, what), count, Long::sum);
    }
  }

  public List<Note> notes() {
    return counts.entrySet().stream()
        .map(entry -> tallied(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static Note tallied(Note note, long count) {
    return count == UNCOUNTED
        ? note
        : new Note(
            note.kind(),
            note.topic(),
            String.format(Locale.ROOT, "%s: %,d.", note.detail(), count));
  }
}
