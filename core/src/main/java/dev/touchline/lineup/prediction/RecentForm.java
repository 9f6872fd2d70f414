package dev.touchline.lineup.prediction;

import dev.touchline.history.Member;
import dev.touchline.match.Incident;
import dev.touchline.match.Player;

/** One player's part in his team's recent matches. Each series counts back from the last match. */
final class RecentForm {
  /** What is assumed of a player before he has been named. */
  private static final double NEWCOMER_RATE = 0.35;

  final Member member;
  final double[] named;
  final double[] started;

  /** The share of each match that he played. */
  final double[] played;

  final double[] scored;
  final double[] booked;
  final double[] dismissed;

  RecentForm(Member member, int matches) {
    this.member = member;
    named = new double[matches];
    started = new double[matches];
    played = new double[matches];
    scored = new double[matches];
    booked = new double[matches];
    dismissed = new double[matches];
  }

  void named(int back, Player player, double matchMinutes) {
    named[back] = 1;
    started[back] = player.starter() ? 1 : 0;
    played[back] = matchMinutes > 0 ? player.minutes() / matchMinutes : started[back];
  }

  void involved(int back, Incident incident) {
    if (incident.isDismissal()) {
      dismissed[back] = 1;
    } else if (incident.kind() == Incident.Kind.YELLOW_CARD) {
      booked[back] = 1;
    } else if (incident.kind() == Incident.Kind.GOAL) {
      scored[back] = 1;
    }
  }

  /** A series' value, or its oldest where it does not reach that far back. */
  static double at(double[] series, int back) {
    return series[Math.min(back, series.length - 1)];
  }

  static int count(double[] series, int latest) {
    int count = 0;
    for (int back = 0; back < Math.min(latest, series.length); back++) {
      count += series[back] > 0 ? 1 : 0;
    }
    return count;
  }

  /** The mean, each match weighing {@code fade} times as much as the one after it. */
  static double fadingMean(double[] series, double fade) {
    return fadingSum(series, fade) * (1 - fade) / (1 - Math.pow(fade, series.length));
  }

  /** The like mean over the matches for which he was named, with a few imagined ones. */
  double whenNamed(double[] series, double fade, double imagined) {
    return (fadingSum(series, fade) + imagined * NEWCOMER_RATE)
        / (fadingSum(named, fade) + imagined);
  }

  /** How many squads in a row have been without him. */
  int absence() {
    int back = 0;
    while (back < named.length && named[back] == 0) {
      back++;
    }
    return back;
  }

  private static double fadingSum(double[] series, double fade) {
    double sum = 0;
    for (int back = series.length - 1; back >= 0; back--) {
      sum = sum * fade + series[back];
    }
    return sum;
  }
}
