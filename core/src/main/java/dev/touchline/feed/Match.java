package dev.touchline.feed;

import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.tracking.Tracking;
import java.util.List;

/**
 * A whole match, ready to store or analyse. Nothing in it depends on the vendor's conventions, and
 * everybody in its frames and actions is in the sheet's squads.
 *
 * @param actions in the order of play
 */
public record Match(MatchSheet sheet, Tracking tracking, List<Action> actions, List<Note> notes) {
  public Match {
    actions = List.copyOf(actions);
    notes = List.copyOf(notes);
    if (sheet.hasTracking() == tracking.periods().isEmpty()
        || sheet.hasEvents() == actions.isEmpty()) {
      throw new IllegalArgumentException("the sheet of " + sheet.id() + " misstates its contents");
    }
  }
}
