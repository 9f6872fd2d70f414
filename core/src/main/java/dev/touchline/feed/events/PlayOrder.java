package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Puts actions in the order of play, without repeats, shoot-outs or times outside a period. */
final class PlayOrder {
  /** Seconds. No period lasts this long, even with a suspension in it. */
  private static final double LONGEST_PERIOD = 4 * 3600;

  /** Seconds by which a kick-off may be stamped before the whistle that allows it. */
  private static final double EARLIEST = -5;

  private static final Comparator<Action> BY_CLOCK =
      (first, second) ->
          first.period() != second.period()
              ? Integer.compare(first.period(), second.period())
              : Double.compare(first.seconds(), second.seconds());

  private PlayOrder() {}

  static boolean isInPlay(int period, double seconds) {
    return period >= 1 && period <= Period.LAST && seconds >= EARLIEST && seconds < LONGEST_PERIOD;
  }

  /** Actions at one instant keep the vendor's order. */
  static List<Action> of(List<Action> actions, FeedNotes notes) {
    List<Action> play = new ArrayList<>(actions.size());
    int shootOut = 0;
    for (Action action : actions) {
      if (isInPlay(action.period(), action.seconds())) {
        play.add(action.seconds() < 0 ? action.withSeconds(0) : action);
      } else if (action.period() == EventFeed.SHOOT_OUT) {
        shootOut++;
      }
    }
    play.sort(BY_CLOCK);
    List<Action> distinct = withoutRepeats(play);
    int untimed = actions.size() - play.size() - shootOut;
    notes.count(Note.Kind.DROPPED, "shoot-out", "Actions of the shoot-out", shootOut);
    notes.count(Note.Kind.WARNING, "events", "Actions timed outside play, left out", untimed);
    notes.count(Note.Kind.DROPPED, "repeats", "Repeated actions", play.size() - distinct.size());
    return distinct;
  }

  /** A repeat may have an id of its own, so qualifiers are not compared. */
  private static List<Action> withoutRepeats(List<Action> ordered) {
    List<Action> distinct = new ArrayList<>(ordered.size());
    Set<Action> simultaneous = new HashSet<>();
    for (int index = 0; index < ordered.size(); index++) {
      boolean alone = !tiesWithNext(ordered, index - 1) && !tiesWithNext(ordered, index);
      if (alone || simultaneous.add(ordered.get(index).withQualifiers(Qualifiers.NONE))) {
        distinct.add(ordered.get(index));
      }
    }
    return distinct;
  }

  private static boolean tiesWithNext(List<Action> ordered, int index) {
    return index >= 0
        && index + 1 < ordered.size()
        && ordered.get(index).seconds() == ordered.get(index + 1).seconds();
  }
}
