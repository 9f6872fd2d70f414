package dev.touchline.feed.events;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamSheet;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Words the repairs to one team's sheet for the match's notes. */
record RepairNotes(TeamSheet team, FeedNotes notes) {
  /** Players among the values are written by name and id, and moments as minutes. */
  void repaired(String sentence, @Nullable Object... values) {
    add(Note.Kind.INFERRED, sentence, values);
  }

  /** As {@link #repaired}, for a contradiction that stands. */
  void doubted(String sentence, @Nullable Object... values) {
    add(Note.Kind.WARNING, sentence, values);
  }

  void retimed() {
    notes.count(
        Note.Kind.INFERRED, EventFeed.LINE_UPS, "Changes moved a little to fit the actions", 1);
  }

  private void add(Note.Kind kind, String sentence, @Nullable Object... values) {
    Object[] words = Arrays.stream(values).map(this::written).toArray();
    notes.add(kind, EventFeed.LINE_UPS, String.format(Locale.ROOT, sentence, words));
  }

  private String written(@Nullable Object value) {
    if (value instanceof PlayerId id) {
      String name = team.find(id).map(Player::name).orElse(id.id());
      return name.equals(id.id()) ? "player " + name : name + " (" + id + ")";
    }
    if (value instanceof Moment moment) {
      return moment.minuteLabel();
    }
    return value == null ? "nobody" : value.toString();
  }
}
