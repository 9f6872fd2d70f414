package dev.touchline.lineup.prediction;

import dev.touchline.match.Line;
import dev.touchline.numeric.EnumVector;
import java.util.List;
import java.util.stream.DoubleStream;

/** What a player's own record says about starting the next match. */
public enum StartFeature {
  CONSTANT,
  STARTED_LAST,
  STARTED_THIRD_LAST,
  PLAYED_LAST,
  PLAYED_SECOND_LAST,
  CAME_ON_LAST,
  OFF_BY_HALF_TIME,
  STARTS_THIS_SEASON,
  LATE_MINUTES_WHEN_NAMED,
  STARTS_WHEN_NAMED,
  NEVER_NAMED,
  ABSENCE,
  PLAYED_BEFORE_ABSENCE,
  REGULAR_ON_THE_BENCH,
  NEW_SIGNING_WHO_PLAYED,
  DEFENDER,
  DEFENDER_WHO_STARTED,
  FORWARD,
  TIRED_AFTER_SHORT_REST,
  RESTED_IN_MIDWEEK,
  STARTED_BEFORE_A_BREAK,
  STARTED_IN_A_WIN,
  SCORING,
  SENT_OFF_LAST,
  BAN_RISK,
  BACK_FROM_A_BAN,
  STARTED_IN_A_ROTATING_TEAM,
  KEEPER_WHO_STARTED,
  /** Wholesale changes are undone. */
  CAME_IN_WITH_MANY,
  // At a tournament only these count. Its sides are settled, but for one rest in the group.
  MINUTES_AT_A_TOURNAMENT,
  PLAYED_LAST_AT_A_TOURNAMENT;

  static final List<StartFeature> ALL = List.of(values());

  private static final double QUICK_FADE = 0.76;
  private static final double STEADY_FADE = 0.93;
  private static final double SLOW_FADE = 0.955;
  private static final double SHORT_REST_DAYS = 4.5;
  private static final double BREAK_DAYS = 11;
  private static final int OPENING_MATCHES = 3;
  private static final int LAST_GROUP_MATCH = 3;
  private static final double RESTING_WEIGHT = 0.3;
  private static final double IMAGINED_SQUADS = 0.3;

  static EnumVector<StartFeature> allOf(RecentForm form, Schedule schedule) {
    return EnumVector.of(ALL, feature -> feature.of(form, schedule));
  }

  private double of(RecentForm form, Schedule schedule) {
    double started = form.started[0];
    double played = form.played[0];
    int matches = form.started.length;
    if (schedule.tournament() != isForTournaments()) {
      return 0;
    }
    return switch (this) {
      case CONSTANT -> 1;
      case STARTED_LAST -> started;
      case STARTED_THIRD_LAST -> RecentForm.at(form.started, 2);
      case PLAYED_LAST -> played;
      case PLAYED_SECOND_LAST -> RecentForm.at(form.played, 1);
      case CAME_ON_LAST -> played > 0 ? 1 - started : 0;
      case OFF_BY_HALF_TIME -> played < 0.52 && form.dismissed[0] == 0 ? started : 0;
      case STARTS_THIS_SEASON -> RecentForm.fadingMean(form.started, SLOW_FADE);
      case LATE_MINUTES_WHEN_NAMED -> lateMinutes(form);
      case STARTS_WHEN_NAMED -> logOdds(startRate(form));
      case NEVER_NAMED -> form.absence() == matches ? 1 : 0;
      case ABSENCE -> Math.log1p(form.absence());
      case PLAYED_BEFORE_ABSENCE ->
          (1 - form.named[0]) * RecentForm.at(form.played, form.absence());
      case REGULAR_ON_THE_BENCH -> (form.named[0] - started) * startRate(form);
      case NEW_SIGNING_WHO_PLAYED ->
          played > 0 && matches > OPENING_MATCHES ? 1 / DoubleStream.of(form.named).sum() : 0;
      case DEFENDER -> form.player.playsIn(Line.DEFENCE) ? 1 : 0;
      case DEFENDER_WHO_STARTED -> form.player.playsIn(Line.DEFENCE) ? started : 0;
      case FORWARD -> form.player.playsIn(Line.ATTACK) ? 1 : 0;
      case TIRED_AFTER_SHORT_REST ->
          schedule.restDays() < SHORT_REST_DAYS && !form.player.keepsGoal() ? played : 0;
      case RESTED_IN_MIDWEEK ->
          schedule.restBefore() < SHORT_REST_DAYS ? RecentForm.at(form.started, 1) - started : 0;
      case STARTED_BEFORE_A_BREAK -> schedule.restDays() > BREAK_DAYS ? started : 0;
      case STARTED_IN_A_WIN -> started * schedule.lastResult();
      case SCORING -> RecentForm.fadingMean(form.scored, QUICK_FADE);
      case SENT_OFF_LAST -> form.dismissed[0];
      case BAN_RISK -> -Math.log1p(-form.banRisk);
      case BACK_FROM_A_BAN -> form.banServed * startRate(form);
      case STARTED_IN_A_ROTATING_TEAM ->
          (started - 0.5) * (schedule.usualRotation() / Schedule.TYPICAL_ROTATION - 1);
      case KEEPER_WHO_STARTED -> form.player.keepsGoal() ? started - 0.5 : 0;
      case CAME_IN_WITH_MANY -> (started - RecentForm.at(form.started, 1)) * schedule.rotation();
      case MINUTES_AT_A_TOURNAMENT -> tournamentMinutes(form);
      case PLAYED_LAST_AT_A_TOURNAMENT ->
          RecentForm.at(form.played, matches == LAST_GROUP_MATCH ? 1 : form.absence());
    };
  }

  private boolean isForTournaments() {
    return compareTo(MINUTES_AT_A_TOURNAMENT) >= 0;
  }

  /** Where a fit starts, and stays if it is given no tournament. */
  double prior() {
    return isForTournaments() ? 2 : 0;
  }

  /** The share of the minutes when named. The last group match is often a rest, so counts less. */
  private static double tournamentMinutes(RecentForm form) {
    double played = 0;
    double named = IMAGINED_SQUADS;
    for (int back = 0; back < form.played.length; back++) {
      double weight = form.played.length - back == LAST_GROUP_MATCH ? RESTING_WEIGHT : 1;
      played += weight * form.played[back];
      named += weight * form.named[back];
    }
    return played / named;
  }

  private static double lateMinutes(RecentForm form) {
    return logOdds(form.whenNamed(form.played, QUICK_FADE, 0.15));
  }

  private static double startRate(RecentForm form) {
    return form.whenNamed(form.started, STEADY_FADE, 0.7);
  }

  private static double logOdds(double chance) {
    return Math.log(chance / (1 - chance));
  }
}
