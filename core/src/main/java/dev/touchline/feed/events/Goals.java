package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match's timed goals, and its score. */
record Goals(List<Incident> incidents, @Nullable Score score) {
  /** Seconds within which two records are of one goal: a sheet may give only the minute. */
  private static final double SAME_GOAL_ON_SHEET = 90;

  private static final double SAME_GOAL_IN_EVENTS = 15;

  /** The share of its regulation time that a period's events must span to be taken as whole. */
  private static final double WHOLE_PERIOD = 0.95;

  /**
   * Reads goals from the actions. Where they fall short of the score, the sheet's goals or a beaten
   * keeper may supply the rest, but only if they supply exactly the rest.
   */
  static Goals reconcile(
      List<Action> play, MatchSheet listed, List<Period> periods, FeedNotes notes) {
    List<Incident> goals = new ArrayList<>();
    List<Incident> keepersBeaten = new ArrayList<>();
    for (Action action : play) {
      if (action.type() == Action.Type.OWN_GOAL || action.result() == Action.Result.GOAL) {
        var kind =
            action.type() == Action.Type.OWN_GOAL ? Incident.Kind.OWN_GOAL : Incident.Kind.GOAL;
        goals.add(new Incident(kind, action.at(), action.side(), action.player(), null));
      } else if (action.type() == Action.Type.SAVE && action.result() == Action.Result.FAILURE) {
        keepersBeaten.add(
            new Incident(Incident.Kind.GOAL, action.at(), action.side().opponent(), null, null));
      }
    }
    if (!listed.details().finished()) {
      notes.add(Note.Kind.WARNING, "score", "The match is unfinished, so it has no result.");
      return new Goals(goals, null);
    }
    Score score = listed.score();
    if (score == null) {
      return new Goals(goals, isWhole(periods) ? countedScore(goals, notes) : null);
    }
    int found = goals.size();
    for (Side side : Side.values()) {
      fill(goals, side, score, listed.incidents(), SAME_GOAL_ON_SHEET);
      fill(goals, side, score, keepersBeaten, SAME_GOAL_IN_EVENTS);
    }
    String filled = "Goals without a shot, timed by the match sheet or the beaten keeper";
    notes.count(Note.Kind.INFERRED, "goals", filled, goals.size() - found);
    if (!tally(goals).equals(score)) {
      String detail = "The events' goals make it " + tally(goals) + ", but the score is " + score;
      notes.add(Note.Kind.WARNING, "goals", detail + ".");
    }
    return new Goals(goals, score);
  }

  private static void fill(
      List<Incident> goals, Side side, Score score, List<Incident> candidates, double tolerance) {
    int missing = score.of(side) - tally(goals).of(side);
    if (missing <= 0) {
      return;
    }
    List<Incident> unseen =
        candidates.stream()
            .filter(candidate -> candidate.isGoalFor(side))
            .filter(
                candidate ->
                    goals.stream()
                        .noneMatch(
                            goal ->
                                goal.isGoalFor(side)
                                    && Incidents.within(tolerance, goal, candidate)))
            .toList();
    if (unseen.size() == missing) {
      goals.addAll(unseen);
    }
  }

  private static Score countedScore(List<Incident> goals, FeedNotes notes) {
    String detail = "The files give no score; the events' goals make it " + tally(goals);
    notes.add(Note.Kind.INFERRED, "score", detail + ".");
    return tally(goals);
  }

  private static Score tally(List<Incident> goals) {
    int home = (int) goals.stream().filter(goal -> goal.isGoalFor(Side.HOME)).count();
    return new Score(home, goals.size() - home);
  }

  private static boolean isWhole(List<Period> periods) {
    return periods.size() % 2 == 0 && periods.stream().allMatch(Goals::isWhole);
  }

  private static boolean isWhole(Period period) {
    int minutes =
        Period.clockMinutesAtStart(period.number() + 1)
            - Period.clockMinutesAtStart(period.number());
    return period.duration() >= WHOLE_PERIOD * 60 * minutes;
  }
}
