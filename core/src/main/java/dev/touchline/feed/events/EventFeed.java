package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.feed.FeedNotes;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects one match's events as a reader translates them, in any order, and then works out all
 * that does not depend on the vendor.
 */
public final class EventFeed {
  /** The period that readers give to kicks from the penalty mark. */
  public static final int SHOOT_OUT = Period.LAST + 1;

  /** The topic of notes about the date and the home side. */
  public static final String MATCH_SHEET = "match sheet";

  /** The topic of notes about who played when. */
  public static final String LINE_UPS = "line-ups";

  /** The topic of the note that a side's starters are only inferred. */
  public static final String NO_LINE_UP = "starters";

  /** Events in one match. The fullest real feeds have about 6,000. */
  private static final int MOST_EVENTS = 100_000;

  private final List<Action> actions = new ArrayList<>();
  private final List<Incident> incidents = new ArrayList<>();
  private final double[] whistles = new double[Period.LAST + 1];
  private final FeedNotes notes = new FeedNotes();
  private int passedOver;

  /** Refuses a match that already holds this many events and would take another. */
  public static void requireRoom(int held) {
    if (held >= MOST_EVENTS) {
      throw new RefusedException("one match has more than the limit of " + MOST_EVENTS + " events");
    }
  }

  /** Hands over one match of a file of many, or else the reason why it alone is unusable. */
  public static void deliver(
      Supplier<Match> assembly, Consumer<Match> matches, Consumer<RefusedException> refusals) {
    Match match;
    try {
      match = assembly.get();
    } catch (RefusedException refusal) {
      refusals.accept(refusal);
      return;
    }
    matches.accept(match);
  }

  /** Whether a sheet goes by the events' ids: it has their teams, and most of their players. */
  public static boolean describes(MatchSheet listed, Set<String> teams, Set<PlayerId> players) {
    long known =
        players.stream()
            .filter(
                player ->
                    listed.home().find(player).or(() -> listed.away().find(player)).isPresent())
            .count();
    return 2 * known > players.size()
        && teams.stream().allMatch(team -> listed.involves(new TeamId(listed.id().vendor(), team)));
  }

  /** The side of the team with this id. An event of any other team is refused. */
  public static Side sideOf(MatchSheet listed, String team) {
    if (listed.home().id().id().equals(team)) {
      return Side.HOME;
    }
    if (listed.away().id().id().equals(team)) {
      return Side.AWAY;
    }
    throw new RefusedException(
        "match " + listed.id() + " has an event of team " + team + ", which is not playing");
  }

  /**
   * The sheet of a match that only its events describe. Notes that the home team is a guess.
   *
   * @param teamNames by id, in the order met
   */
  public MatchSheet withoutSheet(MatchId match, Map<String, String> teamNames) {
    if (teamNames.size() != 2) {
      throw new RefusedException(
          "the events of match " + match + " are those of " + teamNames.size() + " teams, not two");
    }
    List<TeamSheet> teams = new ArrayList<>();
    teamNames.forEach(
        (id, name) ->
            teams.add(new TeamSheet(new TeamId(match.vendor(), id), name, null, List.of())));
    note(
        Note.Kind.WARNING,
        MATCH_SHEET,
        "No file describes the match, so it has no date, and "
            + teams.get(0).name()
            + " are only taken to be at home.");
    return MatchSheet.listed(match, null, "", teams.get(0), teams.get(1), null, List.of());
  }

  /** Goals need no incident of their own: they are read from shots and own goals. */
  public void add(Action action) {
    requireRoom(actions.size());
    actions.add(action);
  }

  /** Null stands for an event that is no action. */
  public void addOrPassOver(@Nullable Action action) {
    if (action == null) {
      passOver();
    } else {
      add(action);
    }
  }

  public void add(Incident incident) {
    requireRoom(incidents.size());
    incidents.add(incident);
  }

  /** The whistle that ends a period. Of several, the latest counts. */
  public void periodEnds(int period, double seconds) {
    if (PlayOrder.isInPlay(period, seconds)) {
      whistles[period] = Math.max(whistles[period], seconds);
    }
  }

  /** Counts an event that is no action, such as a line-up. */
  public void passOver() {
    passedOver++;
  }

  public void note(Note.Kind kind, String topic, String detail) {
    notes.add(kind, topic, detail);
  }

  /** A note that ends in a count, and is left out when that is zero. */
  public void count(Note.Kind kind, String topic, String what, long count) {
    notes.count(kind, topic, what, count);
  }

  /** As {@link #assemble(MatchSheet, Map)}, for a vendor that names nobody outside the squads. */
  public Match assemble(MatchSheet listed) {
    return assemble(listed, Map.of());
  }

  /**
   * Makes the match whole.
   *
   * @param listed what the vendor says of the match; squads may be empty, and its incidents serve
   *     where the events lack them
   * @param directory names and positions for players who act but are in neither squad
   * @throws RefusedException when no action is left; the message does not name the file
   */
  public Match assemble(MatchSheet listed, Map<PlayerId, Player> directory) {
    List<Action> play = PlayOrder.of(actions, notes);
    if (play.isEmpty()) {
      throw new RefusedException("match " + listed.id() + " has no events in any period of play");
    }
    notes.add(Note.Kind.READ, "coverage", coverage(play));
    notes.count(Note.Kind.DROPPED, "events", "Events that are not on the ball", passedOver);
    if (listed.kickOff() != null && listed.details().zoneUnknown()) {
      notes.add(Note.Kind.READ, "kick-off", "The time of kick-off is of an unknown time zone.");
    }
    List<Period> periods = periods(play);
    SquadCheck squads = new SquadCheck(listed, directory, notes);
    play = Recipients.judgeGoalKicks(squads.admitActors(play), notes);
    play = PossessionNumbers.of(Recipients.infer(play, notes));
    Goals goals = Goals.reconcile(play, listed, periods, notes);
    List<Incident> known = new ArrayList<>(incidents);
    known.addAll(listed.incidents());
    known = squads.admitNamed(Incidents.merge(goals.incidents(), known, periods));
    Reconciliation appearances = new Reconciliation(play, known, periods, notes);
    var home = appearances.of(Side.HOME, squads.team(Side.HOME));
    var away = appearances.of(Side.AWAY, squads.team(Side.AWAY));
    var sheet =
        new MatchSheet(
            listed.id(),
            listed.kickOff(),
            listed.competition(),
            home,
            away,
            goals.score(),
            listed.pitch(),
            periods,
            appearances.incidents(),
            false,
            true,
            ShootOut.addTo(
                listed.details().withUntimed(listed.details().untimed(), appearances.incidents()),
                actions,
                incidents));
    return new Match(sheet, Tracking.NONE, appearances.play(), notes.notes());
  }

  private static String coverage(List<Action> play) {
    long placed = play.stream().filter(action -> !Float.isNaN(action.x())).count();
    double longestSilence = 0;
    for (int index = 1; index < play.size(); index++) {
      if (play.get(index).period() == play.get(index - 1).period()) {
        longestSilence =
            Math.max(longestSilence, play.get(index).seconds() - play.get(index - 1).seconds());
      }
    }
    return String.format(
        Locale.ROOT,
        "Actions: %,d, of which %,d have a place; the longest gap between two is %.0f s.",
        play.size(),
        placed,
        longestSilence);
  }

  /** A period lasts until its whistle, and in any case until just after its last action. */
  private List<Period> periods(List<Action> play) {
    double[] ends = new double[Period.LAST + 1];
    for (Action action : play) {
      ends[action.period()] = action.seconds() + Reconciliation.INSTANT;
    }
    List<Period> periods = new ArrayList<>();
    for (int number = 1; number <= Period.LAST; number++) {
      if (ends[number] > 0) {
        periods.add(new Period(number, Math.max(ends[number], whistles[number])));
      }
    }
    return periods;
  }
}
