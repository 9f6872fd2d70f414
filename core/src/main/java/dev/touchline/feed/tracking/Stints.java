package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Who was on the pitch when, from who is in the frames. A player who goes unseen for a while is
 * still playing unless the side is complete anyway; one who vanishes as another appears has been
 * substituted.
 */
final class Stints {
  /** Seconds that a player may go unseen at the start, at the end or beside a replacement. */
  private static final double GRACE = 120;

  /** Seconds between a player leaving and the replacement coming on, a stretcher included. */
  private static final double LONGEST_CHANGE = 300;

  /** Changes made at once are told apart by position: a metre counts as much as this in seconds. */
  private static final double SECONDS_PER_METRE = 1;

  /** Far above what rolling substitutions give. */
  private static final int MOST_APPEARANCES = 1000;

  private final List<Footage> periods;
  private final List<Appearance> appearances = new ArrayList<>();
  private final List<Incident> substitutions = new ArrayList<>();

  private record Replacement(Appearance off, Appearance on, double cost) {}

  Stints(List<Footage> periods, FeedNotes notes) {
    this.periods = periods;
    Map<PlayerId, Appearance> latest = new HashMap<>();
    periods.forEach(footage -> footage.players.forEach(player -> follow(footage, player, latest)));
    pairChanges();
    appearances.forEach(this::stretchToWhistles);
    keepToEleven(notes);
    long unreplaced =
        appearances.stream()
            .filter(each -> !each.wentOff && each.until.isBefore(coveredBy(each.until).until()))
            .count();
    notes.count(
        Note.Kind.INFERRED, "players", "Players who leave and are not replaced", unreplaced);
  }

  List<Incident> substitutions() {
    return substitutions;
  }

  List<Interval> of(PlayerId player) {
    List<Interval> stints = new ArrayList<>();
    for (Appearance appearance : appearances) {
      if (appearance.player.equals(player)) {
        periods.forEach(footage -> addOverlap(appearance, footage.covered, stints));
      }
    }
    return stints;
  }

  /** Whether a player is on the pitch when the tracking begins. */
  boolean starts(PlayerId player) {
    return of(player).stream().anyMatch(stint -> stint.from().equals(opening()));
  }

  private static void addOverlap(Appearance appearance, Interval period, List<Interval> stints) {
    Moment from = appearance.from.isBefore(period.from()) ? period.from() : appearance.from;
    Moment until = appearance.until.isBefore(period.until()) ? appearance.until : period.until();
    if (from.isBefore(until)) {
      stints.add(new Interval(period.period(), from.seconds(), until.seconds()));
    }
  }

  private void follow(Footage footage, TrackedPlayer player, Map<PlayerId, Appearance> latest) {
    Track track = player.track();
    int frame = 0;
    while (frame < track.frames()) {
      if (!track.seenAt(frame)) {
        frame++;
        continue;
      }
      Moment from = new Moment(footage.number, footage.clock.seconds(frame));
      Appearance current = latest.get(player.id());
      if (current == null || wasReplaced(current, from)) {
        current = new Appearance(player.id(), player.side(), from);
        appearances.add(current);
        if (appearances.size() > MOST_APPEARANCES) {
          throw new RefusedException(
              "players come and go more than " + MOST_APPEARANCES + " times");
        }
        latest.put(player.id(), current);
      }
      while (frame < track.frames() && track.seenAt(frame)) {
        frame++;
      }
      current.until = new Moment(footage.number, footage.clock.seconds(frame - 1) + footage.step);
    }
  }

  private boolean wasReplaced(Appearance appearance, Moment backAt) {
    return elapsed(backAt) - elapsed(appearance.until) > GRACE
        && seenMidway(appearance.side, appearance.until, backAt) >= TeamSheet.FULL_SIDE;
  }

  /** Where part of a side is out of view, a misread shirt can make a twelfth player. */
  private void keepToEleven(FeedNotes notes) {
    for (Appearance entrant : List.copyOf(appearances)) {
      List<Appearance> together = new ArrayList<>(appearances);
      together.removeIf(
          other ->
              other.side != entrant.side
                  || entrant.from.isBefore(other.from)
                  || !entrant.from.isBefore(other.until));
      together.sort(Comparator.comparingDouble(each -> elapsed(each.from) - elapsed(each.until)));
      for (Appearance extra : together.stream().skip(TeamSheet.FULL_SIDE).toList()) {
        extra.until = extra.from.isBefore(entrant.from) ? entrant.from : extra.from;
        extra.wentOff = true;
        notes.count(Note.Kind.DROPPED, "players", "Sightings of a twelfth player", 1);
      }
    }
  }

  private int seenMidway(Side side, Moment from, Moment until) {
    double remaining = (elapsed(from) + elapsed(until)) / 2;
    for (Footage footage : periods) {
      if (remaining < footage.frames() * footage.step) {
        return footage.playersSeen(
            side, Math.min(footage.frames() - 1, (int) (remaining / footage.step)));
      }
      remaining -= footage.frames() * footage.step;
    }
    return 0;
  }

  private void pairChanges() {
    List<Replacement> possible = new ArrayList<>();
    for (Appearance off : appearances) {
      for (Appearance on : appearances) {
        if (couldReplace(on, off)) {
          double wait = Math.abs(elapsed(on.from) - elapsed(off.until));
          double apart = off.meanPlace(periods).distanceTo(on.meanPlace(periods));
          possible.add(new Replacement(off, on, wait + SECONDS_PER_METRE * apart));
        }
      }
    }
    possible.sort(Comparator.comparingDouble(Replacement::cost));
    for (Replacement change : possible) {
      if (!change.off().wentOff && !change.on().cameOn) {
        substitute(change.off(), change.on());
      }
    }
  }

  private boolean couldReplace(Appearance on, Appearance off) {
    double wait = elapsed(on.from) - elapsed(off.until);
    boolean takesOver = off.from.isBefore(on.from) && off.until.isBefore(on.until);
    return on.side == off.side
        && !on.player.equals(off.player)
        && takesOver
        && wait <= LONGEST_CHANGE
        && wait >= -Math.min(GRACE, (elapsed(on.until) - elapsed(on.from)) / 2);
  }

  /** A change between periods is dated to the restart. */
  private void substitute(Appearance off, Appearance on) {
    if (off.until.period() < on.from.period()) {
      on.from = coveredBy(on.from).from();
    }
    off.until = on.from;
    off.wentOff = true;
    on.cameOn = true;
    substitutions.add(
        new Incident(Incident.Kind.SUBSTITUTION, on.from, on.side, off.player, on.player));
  }

  private void stretchToWhistles(Appearance appearance) {
    Interval first = coveredBy(appearance.from);
    if (!appearance.cameOn
        && elapsed(appearance.from) - elapsed(first.from()) <= grace(footageAt(appearance.from))) {
      appearance.from = first.from();
    }
    Interval last = coveredBy(appearance.until);
    if (!appearance.wentOff && isLastSeenNearTheEnd(appearance)) {
      appearance.until = last.until();
    }
  }

  /** Whether a player is seen about as long as the side is. */
  private boolean isLastSeenNearTheEnd(Appearance appearance) {
    Footage footage = footageAt(appearance.until);
    int next = footage.clock.firstFrom(appearance.until.seconds());
    double without = 0;
    for (int frame = next; frame < footage.frames(); frame++) {
      without += footage.playersSeen(appearance.side, frame) > 0 ? footage.step : 0;
    }
    return without <= grace(footage);
  }

  /** Less in a short clip. */
  private static double grace(Footage footage) {
    return Math.min(GRACE, footage.frames() * footage.step / 4);
  }

  private Footage footageAt(Moment moment) {
    return periods.stream()
        .filter(footage -> footage.number == moment.period())
        .findFirst()
        .orElseThrow();
  }

  private Interval coveredBy(Moment moment) {
    return footageAt(moment).covered;
  }

  private Moment opening() {
    return periods.get(0).covered.from();
  }

  /** Seconds of tracking up to a moment. Gaps do not count, since nobody is seen in them. */
  private double elapsed(Moment moment) {
    double seconds = 0;
    for (Footage footage : periods) {
      if (footage.number < moment.period()) {
        seconds += footage.frames() * footage.step;
      } else if (footage.number == moment.period()) {
        seconds += footage.clock.firstFrom(moment.seconds()) * footage.step;
      }
    }
    return seconds;
  }
}
