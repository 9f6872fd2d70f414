package dev.touchline.feed.events;

import dev.touchline.match.Note;
import java.util.ArrayList;
import java.util.List;

/** The notes that assembling one feed gives rise to. */
final class Findings {
  private final List<Note> notes = new ArrayList<>();

  /** Ends the detail with a full stop. */
  void add(Note note) {
    notes.add(new Note(note.kind(), note.topic(), note.detail() + "."));
  }

  /** Notes "what: count", unless the count is zero. */
  void count(Note.Kind kind, String topic, String what, int count) {
    if (count > 0) {
      add(new Note(kind, topic, what + ": " + count));
    }
  }

  List<Note> notes() {
    return notes;
  }
}
