package dev.touchline.lineup.prediction;

import dev.touchline.match.Line;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A sign of whether a player will start, with its weight in log-odds as fitted on Ligue 1 2017/18
 * for each pool. Those weights are only the prior: every competition goes on to learn its own.
 */
enum StartFeature {
  CONSTANT(-0.23, -1.01),
  STARTED_LAST(-1.37, -1.14),
  STARTED_THIRD_LAST(0.08, 0.03),
  PLAYED_LAST(2.46, 2.56),
  PLAYED_SECOND_LAST(0.3, 0.24),
  CAME_ON_LAST(-0.28, -0.29),
  OFF_BY_HALF_TIME(0.09, -0.45),
  STARTS_THIS_SEASON(-0.25, 0.28),
  LATE_MINUTES_WHEN_NAMED(0.36, 0.34),
  STARTS_WHEN_NAMED(0.35, 0.15),
  NEVER_NAMED(0.61, 0),
  ABSENCE(-0.63, -1.6),
  PLAYED_BEFORE_ABSENCE(0.19, 0.57),
  REGULAR_ON_THE_BENCH(-0.45, 0.23),
  NEW_SIGNING_WHO_PLAYED(0.67, 0.54),
  FIRST_CHOICE_KEEPER(0.2, 0.18),
  DEFENDER(0.41, 0.32),
  DEFENDER_WHO_STARTED(-0.46, -0.46),
  FORWARD(-0.26, -0.17),
  TIRED_AFTER_SHORT_REST(-0.61, -0.38),
  RESTED_IN_MIDWEEK(0.12, 0.17),
  STARTED_BEFORE_A_BREAK(-0.3, -0.39),
  STARTED_IN_A_WIN(0.21, 0.18),
  SCORING(1.49, 1.08),
  SENT_OFF_LAST(0.43, -2.47),
  // Competitions ban for different runs of bookings, so each must show its own rule.
  FIFTH_BOOKING(0, 0),
  SECOND_BOOKING(0, 0),
  THIRD_BOOKING_IN_TEN(0, 0);

  private static final StartFeature[] ALL = values();
  private static final double SETTLED_PRECISION = 25;
  private static final double OPEN_PRECISION = 0.5;

  private static final double QUICK_FADE = 0.76;
  private static final double STEADY_FADE = 0.93;
  private static final double SLOW_FADE = 0.955;
  private static final double SHORT_REST_DAYS = 4.5;
  private static final double BREAK_DAYS = 11;
  private static final int OPENING_MATCHES = 3;

  private final double inSquad;
  private final double inKnown;

  StartFeature(double inSquad, double inKnown) {
    this.inSquad = inSquad;
    this.inKnown = inKnown;
  }

  static Regression regression(Pool pool) {
    return new Regression(
        Family.LOGISTIC,
        Stream.of(ALL)
            .mapToDouble(sign -> pool == Pool.SQUAD ? sign.inSquad : sign.inKnown)
            .toArray(),
        Stream.of(ALL)
            .mapToDouble(
                sign -> sign.compareTo(FIFTH_BOOKING) < 0 ? SETTLED_PRECISION : OPEN_PRECISION)
            .toArray());
  }

  static double[] allOf(RecentForm form, RecentMatches recent) {
    double[] signs = new double[ALL.length];
    Arrays.setAll(signs, index -> ALL[index].of(form, recent));
    return signs;
  }

  private double of(RecentForm form, RecentMatches recent) {
    double started = form.started[0];
    double played = form.played[0];
    int matches = recent.size();
    return switch (this) {
      case CONSTANT -> 1;
      case STARTED_LAST -> started;
      case STARTED_THIRD_LAST -> RecentForm.at(form.started, 2);
      case PLAYED_LAST -> played;
      case PLAYED_SECOND_LAST -> RecentForm.at(form.played, 1);
      case CAME_ON_LAST -> played > 0 ? 1 - started : 0;
      case OFF_BY_HALF_TIME -> played < 0.52 ? started * (1 - form.dismissed[0]) : 0;
      case STARTS_THIS_SEASON -> RecentForm.fadingMean(form.started, SLOW_FADE);
      case LATE_MINUTES_WHEN_NAMED -> logOdds(form.whenNamed(form.played, QUICK_FADE, 0.15));
      case STARTS_WHEN_NAMED -> logOdds(startRate(form));
      case NEVER_NAMED -> form.absence() == matches ? 1 : 0;
      case ABSENCE -> Math.log1p(form.absence());
      case PLAYED_BEFORE_ABSENCE ->
          (1 - form.named[0]) * RecentForm.at(form.played, form.absence());
      case REGULAR_ON_THE_BENCH -> (form.named[0] - started) * startRate(form);
      case NEW_SIGNING_WHO_PLAYED ->
          played > 0 && matches > OPENING_MATCHES ? 1.0 / RecentForm.count(form.named, matches) : 0;
      case FIRST_CHOICE_KEEPER ->
          form.member.keepsGoal() ? LATE_MINUTES_WHEN_NAMED.of(form, recent) : 0;
      case DEFENDER -> form.member.shareIn(Line.DEFENCE);
      case DEFENDER_WHO_STARTED -> started * form.member.shareIn(Line.DEFENCE);
      case FORWARD -> form.member.shareIn(Line.ATTACK);
      case TIRED_AFTER_SHORT_REST ->
          recent.restAfter(0) < SHORT_REST_DAYS && !form.member.keepsGoal() ? played : 0;
      case RESTED_IN_MIDWEEK ->
          recent.restAfter(1) < SHORT_REST_DAYS ? RecentForm.at(form.started, 1) - started : 0;
      case STARTED_BEFORE_A_BREAK -> recent.restAfter(0) > BREAK_DAYS ? started : 0;
      case STARTED_IN_A_WIN -> started * recent.lastResult();
      case SCORING -> RecentForm.fadingMean(form.scored, QUICK_FADE);
      case SENT_OFF_LAST -> form.dismissed[0];
      case FIFTH_BOOKING -> RecentForm.count(form.booked, matches) % 5 == 0 ? form.booked[0] : 0;
      case SECOND_BOOKING -> RecentForm.count(form.booked, matches) == 2 ? form.booked[0] : 0;
      case THIRD_BOOKING_IN_TEN ->
          RecentForm.count(form.booked, 11) - form.booked[0] >= 3 ? form.booked[1] : 0;
    };
  }

  private static double startRate(RecentForm form) {
    return form.whenNamed(form.started, STEADY_FADE, 0.7);
  }

  private static double logOdds(double chance) {
    return Math.log(chance / (1 - chance));
  }
}
