package dev.touchline.feed.events;

import dev.touchline.match.Incident;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamSheet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a place in the side for each player who acts, and never lets it exceed eleven. */
final class MissingChanges {
  /** Seconds within which a player who comes on nearly always acts. */
  private static final double FIRST_ACTION = 15 * 60;

  /** Seconds before a newcomer's first action at which the change is likeliest to have been. */
  private static final double USUAL_WAIT = 120;

  /** Actions in another player's silence that show the two to be one. */
  private static final int SAME_PLAYER = 5;

  private final LineUp lineUp;
  private final TeamSheet team;
  private final ActionTimes times;
  private final RepairNotes notes;
  private final Map<PlayerId, PlayerId> mistaken = new HashMap<>();

  MissingChanges(LineUp lineUp, TeamSheet team, ActionTimes times, RepairNotes notes) {
    this.lineUp = lineUp;
    this.team = team;
    this.times = times;
    this.notes = notes;
  }

  /** Returns the ids under which another player's actions were logged, each with the right one. */
  Map<PlayerId, PlayerId> infer() {
    trimStarters();
    keepToEleven();
    for (PlayerId player : times.players()) {
      boolean placed =
          lineUp.starters.contains(player)
              || lineUp.comesOn(player)
              || fillsVacancy(player)
              || isLoggedForAnother(player)
              || replacesSilentSubstitute(player);
      if (!placed) {
        comesOnUnlisted(player);
      }
    }
    keepToEleven();
    return mistaken;
  }

  /** Of too many starters, those who come on or are the last to act did not start. */
  private void trimStarters() {
    while (lineUp.starters.size() > TeamSheet.FULL_SIDE) {
      PlayerId extra =
          Collections.max(
              lineUp.starters, Comparator.comparing(lineUp::comesOn).thenComparing(times::first));
      lineUp.starters.remove(extra);
      notes.repaired("%s is one of more than eleven starters, and is taken not to start.", extra);
    }
  }

  /** A player who comes on to a full side takes the place of whoever is then heard of no more. */
  private void keepToEleven() {
    for (Incident change : lineUp.changes()) {
      PlayerId newcomer = change.replacement();
      if (newcomer == null || lineUp.onPitchAt(change.at()).size() <= TeamSheet.FULL_SIDE) {
        continue;
      }
      lineUp.remove(change);
      Set<PlayerId> others = lineUp.onPitchAt(change.at());
      if (others.contains(change.player()) || others.contains(newcomer)) {
        lineUp.add(change);
        continue;
      }
      Optional<PlayerId> leaver = likeliestLeaver(newcomer, change.at());
      if (leaver.isPresent()) {
        lineUp.add(lineUp.substitution(change.at(), leaver.get(), newcomer));
        notes.repaired(
            "%s comes on at %s, and going by the actions replaces %s.",
            newcomer, change.at(), leaver.get());
      } else {
        notes.doubted(
            "%s is listed as coming on at %s, but eleven others play on.", newcomer, change.at());
      }
    }
  }

  /** The sheet may have too few starters, or a player going off and nobody coming on. */
  private boolean fillsVacancy(PlayerId player) {
    Moment first = times.first(player);
    if (lineUp.starters.size() < TeamSheet.FULL_SIDE && isSoonAfter(times.start(), first)) {
      lineUp.starters.add(player);
      notes.repaired("%s acts from %s, and so starts.", player, first);
      return true;
    }
    for (Incident change : lineUp.changes()) {
      if (!change.isDismissal()
          && change.replacement() == null
          && lineUp.onPitchAt(times.end()).size() < TeamSheet.FULL_SIDE
          && times.countBefore(player, change.at()) < Reconciliation.CONCLUSIVE
          && times.countFrom(change.player(), first) == 0
          && isSoonAfter(change.at(), first)) {
        Moment at = first.isBefore(change.at()) ? first : change.at();
        lineUp.replace(change, lineUp.substitution(at, change.player(), player));
        noteEntry(player, at, change.player());
        return true;
      }
    }
    return false;
  }

  /**
   * A starter may be silent exactly while a substitute acts who never came on. That is no
   * substitution if the starter has not acted yet, or acts again afterwards.
   */
  private boolean isLoggedForAnother(PlayerId player) {
    Moment first = times.first(player);
    Moment last = times.last(player);
    List<PlayerId> silent =
        lineUp.onPitchAt(first).stream()
            .filter(lineUp.starters::contains)
            .filter(lineUp.onPitchAt(last)::contains)
            .filter(other -> times.countFrom(other, first) == times.countFrom(other, last))
            .toList();
    if (times.of(player).size() < SAME_PLAYER || silent.size() != 1) {
      return false;
    }
    PlayerId starter = silent.get(0);
    boolean fromTheStart = times.of(starter).isEmpty() && isSoonAfter(times.start(), first);
    if (!fromTheStart && times.countFrom(starter, last) < Reconciliation.CONCLUSIVE) {
      return false;
    }
    notes.repaired(
        "%s never comes on, yet has %s actions while %s has none. They are now credited to the starter.",
        player, times.of(player).size(), starter);
    times.transfer(player, starter);
    mistaken.put(player, starter);
    return true;
  }

  /** The sheet may bring on the wrong substitute, who then never acts. */
  private boolean replacesSilentSubstitute(PlayerId player) {
    Moment first = times.first(player);
    for (Incident change : lineUp.changes()) {
      PlayerId listed = change.replacement();
      if (listed != null
          && times.of(listed).isEmpty()
          && times.of(player).size() >= SAME_PLAYER
          && !first.isBefore(change.at())
          && isSoonAfter(change.at(), first)
          && lineUp.onPitchAt(times.end()).contains(listed)) {
        lineUp.replace(change, lineUp.substitution(change.at(), change.player(), player));
        notes.repaired(
            "%s is listed as coming on at %s but never acts; %s does, and takes that place.",
            listed, change.at(), player);
        return true;
      }
    }
    return false;
  }

  private void comesOnUnlisted(PlayerId player) {
    Moment first = times.first(player);
    int actions = times.of(player).size();
    long dismissed =
        lineUp.changes().stream()
            .filter(change -> change.isDismissal() && change.at().isBefore(first))
            .count();
    if (lineUp.onPitchAt(first).size() + dismissed < TeamSheet.FULL_SIDE) {
      lineUp.add(lineUp.substitution(first, null, player));
      noteEntry(player, first, null);
      return;
    }
    // A stray action or two must not take off a team-mate who is merely quiet.
    boolean listsStarters = !team.starters().isEmpty();
    likeliestLeaver(player, first)
        .filter(leaver -> times.countFrom(leaver, first) < actions)
        .filter(
            leaver ->
                !listsStarters
                    || actions >= Reconciliation.CONCLUSIVE
                    || (isSoonAfter(first, times.end())
                        && actionsMissed(leaver) >= Reconciliation.CONCLUSIVE))
        .ifPresent(
            leaver -> {
              Moment at = entry(times.last(leaver), first);
              Optional<Incident> listedExit = exitOf(leaver);
              lineUp.add(lineUp.substitution(at, leaver, player));
              listedExit.ifPresent(
                  exit ->
                      lineUp.replace(
                          exit, lineUp.substitution(exit.at(), null, exit.replacement())));
              noteEntry(player, at, leaver);
            });
  }

  /**
   * Of those on the pitch who have at most a stray action left, the one whose silence is the most
   * surprising. Keepers replace keepers, and a player who is listed to leave later is a last
   * resort.
   */
  private Optional<PlayerId> likeliestLeaver(PlayerId newcomer, Moment at) {
    return lineUp.onPitchAt(at).stream()
        .filter(player -> times.countFrom(player, at) < Reconciliation.CONCLUSIVE)
        .filter(player -> exitOf(player).filter(Incident::isDismissal).isEmpty())
        .min(
            Comparator.comparing((PlayerId player) -> isKeeper(player) != isKeeper(newcomer))
                .thenComparing(player -> exitOf(player).isPresent())
                .thenComparing(player -> times.countFrom(player, at) > 0)
                .thenComparingDouble(player -> -actionsMissed(player))
                .thenComparing(times::last));
  }

  /** How many more actions a player would have had by the whistle, at the same rate. */
  private double actionsMissed(PlayerId player) {
    Moment last = times.last(player);
    double active = Math.max(FIRST_ACTION, times.secondsBetween(times.first(player), last));
    return (times.of(player).size() + 1) * times.secondsBetween(last, times.end()) / active;
  }

  /** Midway between the two players' actions but not long before the newcomer's; or the break. */
  private static Moment entry(Moment leaversLast, Moment first) {
    if (leaversLast.period() < first.period() && first.seconds() < 2 * USUAL_WAIT) {
      return new Moment(first.period(), 0);
    }
    double gap =
        leaversLast.period() == first.period()
            ? Math.max(0, first.seconds() - leaversLast.seconds())
            : first.seconds();
    return new Moment(first.period(), first.seconds() - Math.min(USUAL_WAIT, gap / 2));
  }

  private Optional<Incident> exitOf(PlayerId player) {
    return lineUp.changes().stream().filter(change -> player.equals(change.player())).findFirst();
  }

  private boolean isKeeper(PlayerId player) {
    return team.find(player).filter(one -> one.position() == Position.GOALKEEPER).isPresent();
  }

  private boolean isSoonAfter(Moment earlier, Moment later) {
    return times.secondsBetween(earlier, later) <= FIRST_ACTION;
  }

  private void noteEntry(PlayerId player, Moment at, @Nullable PlayerId leaver) {
    notes.repaired(
        "%s acts without being listed as coming on, and is taken to replace %s at %s.",
        player, leaver, at);
  }
}
