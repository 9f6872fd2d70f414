package dev.touchline.feed.events;

import dev.touchline.match.Incident;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Corrects the substitutions and dismissals that a vendor lists, where the play belies them. */
final class ListedChanges {
  /** Minutes by which a single action may move a change that the vendor times roughly. */
  private static final double ROUGH_TIMING = 8;

  /** Seconds within which two bookings may be one, recorded twice. */
  private static final double SAME_CARD = 10;

  private final LineUp lineUp;
  private final ActionTimes times;
  private final RepairNotes notes;

  ListedChanges(LineUp lineUp, ActionTimes times, RepairNotes notes) {
    this.lineUp = lineUp;
    this.times = times;
    this.notes = notes;
  }

  void fitToPlay() {
    for (Incident change : lineUp.changes()) {
      if (change.isDismissal()) {
        fitDismissal(change);
      } else {
        fitSubstitution(change);
      }
    }
  }

  private void fitDismissal(Incident card) {
    PlayerId player = card.player();
    int later = times.countFrom(player, justAfter(card.at()));
    if (later == 0) {
      return;
    }
    if (isSecondYellow(card)
        && bookingsOf(player).anyMatch(first -> Incidents.within(SAME_CARD, first, card))) {
      lineUp.remove(card);
      notes.repaired(
          "%s is booked twice at %s and plays on, so it is one booking.", player, card.at());
      return;
    }
    Moment fitted = justAfter(times.last(player));
    boolean conclusive = later >= Reconciliation.CONCLUSIVE;
    if (minutesApart(card.at(), fitted)
        <= (conclusive && isSecondYellow(card) ? 1 : ROUGH_TIMING)) {
      lineUp.replace(card, card.movedTo(fitted));
      notes.retimed();
    } else if (conclusive) {
      lineUp.remove(card);
      if (isSecondYellow(card) && bookingsOf(player).findAny().isEmpty()) {
        lineUp.add(new Incident(Incident.Kind.YELLOW_CARD, card.at(), card.side(), player, null));
      }
      notes.repaired(
          "%s is listed as sent off at %s but has %s more actions, and so plays on.",
          player, card.at(), later);
    }
  }

  /** A substitution comes after the leaver's last action and before the newcomer's first. */
  private void fitSubstitution(Incident change) {
    PlayerId leaver = change.player();
    PlayerId newcomer = change.replacement();
    int late = returnsLater(change) ? 0 : times.countFrom(leaver, change.at());
    int early = hasPlayedBefore(change) ? 0 : times.countBefore(newcomer, change.at());
    if (late + early == 0) {
      return;
    }
    Moment fitted = late > 0 ? justAfter(times.last(leaver)) : change.at();
    boolean overlap = !hasPlayedBefore(change) && times.countBefore(newcomer, fitted) > 0;
    fitted = overlap ? times.first(newcomer) : fitted;
    if (late > 0 && times.countFrom(leaver, fitted) >= Reconciliation.CONCLUSIVE) {
      Incident entry = lineUp.substitution(change.at(), null, newcomer);
      lineUp.replace(change, entry);
      notes.repaired("%s is listed as going off at %s but plays on.", leaver, change.at());
      fitSubstitution(entry);
    } else if (minutesApart(change.at(), fitted) <= ROUGH_TIMING) {
      lineUp.replace(change, change.movedTo(fitted));
      notes.retimed();
    } else if (late + early >= Reconciliation.CONCLUSIVE) {
      lineUp.replace(change, change.movedTo(fitted));
      notes.repaired(
          "The change of %s for %s is listed at %s, but their actions put it at %s.",
          newcomer, leaver, change.at(), fitted);
    }
  }

  /** Friendlies and youth matches let a player come back on. */
  private boolean returnsLater(Incident change) {
    return lineUp.changes().stream()
        .anyMatch(
            other ->
                change.at().isBefore(other.at())
                    && other.replacement() != null
                    && other.replacement().equals(change.player()));
  }

  private boolean hasPlayedBefore(Incident change) {
    return lineUp.changes().stream()
        .anyMatch(
            other ->
                other.at().isBefore(change.at())
                    && other.player() != null
                    && other.player().equals(change.replacement()));
  }

  private Stream<Incident> bookingsOf(@Nullable PlayerId player) {
    return lineUp.incidents().stream()
        .filter(
            card ->
                card.kind() == Incident.Kind.YELLOW_CARD && Objects.equals(card.player(), player));
  }

  private static boolean isSecondYellow(Incident card) {
    return card.kind() == Incident.Kind.SECOND_YELLOW;
  }

  private static Moment justAfter(Moment moment) {
    return new Moment(moment.period(), moment.seconds() + Reconciliation.INSTANT);
  }

  private static double minutesApart(Moment first, Moment second) {
    return Math.abs(first.clockMinutes() - second.clockMinutes());
  }
}
