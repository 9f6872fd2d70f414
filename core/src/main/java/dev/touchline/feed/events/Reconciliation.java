package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out who was on the pitch when. The vendor's line-ups and changes are believed until the
 * play contradicts them, and each repair is noted.
 */
final class Reconciliation {
  /** Seconds by which a stint outlasts its last action, so that it contains it. */
  static final double INSTANT = 0.001;

  /** So many actions outweigh the sheet. One or two may be credited to the wrong player. */
  static final int CONCLUSIVE = 3;

  /** Seconds by which a vendor's events and its playing times may disagree. */
  private static final double CLOCK_ERROR = 30;

  private final List<Incident> known;
  private final List<Period> periods;
  private final FeedNotes notes;
  private final List<Incident> incidents = new ArrayList<>();
  private List<Action> play;

  Reconciliation(List<Action> play, List<Incident> known, List<Period> periods, FeedNotes notes) {
    this.play = play;
    this.known = known;
    this.periods = periods;
    this.notes = notes;
  }

  /** The incidents of the sides given to {@link #of}, as repaired. */
  List<Incident> incidents() {
    return incidents.stream().sorted(Incidents.BY_TIME).toList();
  }

  /** The actions, with any that {@link #of} found under a wrong id given to the right player. */
  List<Action> play() {
    return play;
  }

  /** The team with its starters and stints. */
  TeamSheet of(Side side, TeamSheet team) {
    ActionTimes times = new ActionTimes(play, side, periods);
    RepairNotes repairs = new RepairNotes(team, notes);
    LineUp lineUp = new LineUp(side, team, known);
    TeamSheet reconciled =
        hasUsableStints(team, times, repairs) ? team : repaired(team, lineUp, times, repairs);
    incidents.addAll(lineUp.incidents());
    reconciled.squad().forEach(player -> nameContradictions(player, times, repairs));
    return reconciled;
  }

  private static boolean hasUsableStints(TeamSheet team, ActionTimes times, RepairNotes repairs) {
    if (team.mostOnPitch() == 0) {
      return false;
    }
    boolean usable =
        team.mostOnPitch() <= TeamSheet.FULL_SIDE
            && team.squad().stream()
                .noneMatch(
                    player -> player.minutes() == 0 && times.of(player.id()).size() >= CONCLUSIVE);
    if (!usable) {
      repairs.repaired(
          "The playing times listed for %s contradict the actions, which are used instead.",
          team.name());
    }
    return usable;
  }

  private TeamSheet repaired(
      TeamSheet team, LineUp lineUp, ActionTimes times, RepairNotes repairs) {
    if (lineUp.starters.isEmpty()) {
      times.players().stream()
          .filter(player -> !lineUp.comesOn(player))
          .limit(TeamSheet.FULL_SIDE)
          .forEach(lineUp.starters::add);
      notes.add(
          Note.Kind.WARNING,
          EventFeed.NO_LINE_UP,
          "No line-up is given for %s; starters and minutes are inferred from touches."
              .formatted(team.name()));
    } else if (lineUp.starters.size() != TeamSheet.FULL_SIDE) {
      repairs.doubted("%s are listed with %s starters.", team.name(), lineUp.starters.size());
    }
    new ListedChanges(lineUp, times, repairs).fitToPlay();
    new MissingChanges(lineUp, team, times, repairs)
        .infer()
        .forEach((wrong, right) -> recredit(wrong, right, lineUp));
    lineUp.changes().stream()
        .filter(change -> !change.isDismissal())
        .filter(change -> change.player() == null && change.replacement() == null)
        .forEach(lineUp::remove);
    return team.withSquad(
        team.squad().stream()
            .map(
                player ->
                    player.withPlay(
                        lineUp.starters.contains(player.id()),
                        lineUp.stintsOf(player.id(), periods)))
            .toList());
  }

  private void recredit(PlayerId wrong, PlayerId right, LineUp lineUp) {
    play =
        play.stream()
            .map(
                action ->
                    action.withPlayers(
                        wrong.equals(action.player()) ? right : action.player(),
                        wrong.equals(action.recipient()) ? right : action.recipient()))
            .toList();
    for (Incident incident : lineUp.incidents()) {
      if (wrong.equals(incident.player())) {
        lineUp.replace(
            incident,
            new Incident(
                incident.kind(), incident.at(), incident.side(), right, incident.replacement()));
      }
    }
  }

  private void nameContradictions(Player player, ActionTimes times, RepairNotes repairs) {
    long offPitch = times.of(player.id()).stream().filter(at -> !isOnPitch(player, at)).count();
    if (offPitch >= CONCLUSIVE) {
      repairs.doubted(
          "%s has %s actions while not on the pitch, and the play does not show whose they are.",
          player.id(), offPitch);
    } else {
      notes.count(
          Note.Kind.READ,
          EventFeed.LINE_UPS,
          "Stray actions by players not on the pitch",
          offPitch);
    }
  }

  private static boolean isOnPitch(Player player, Moment at) {
    for (Interval stint : player.onPitch()) {
      if (stint.period() == at.period()
          && at.seconds() >= stint.start() - CLOCK_ERROR
          && at.seconds() <= stint.end() + CLOCK_ERROR) {
        return true;
      }
    }
    return false;
  }
}
