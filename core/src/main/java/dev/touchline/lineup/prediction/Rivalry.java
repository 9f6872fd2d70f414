package dev.touchline.lineup.prediction;

import dev.touchline.history.Touches;
import dev.touchline.match.Line;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import java.util.List;
import java.util.Optional;

/**
 * How teammates' chances bear on a player's: a place opens when a usual starter who plays where he
 * does is out, and some players start together or instead of each other.
 */
final class Rivalry {
  // The weights of features(), as fitted on Ligue 1 2017/18.
  private static final double[] IN_SQUAD = {-0.03, 1.08, -0.47, 0.79, 0.3, 0.76};
  private static final double[] IN_KNOWN = {-0.03, 0.99, 0.05, 0.02, 0.21, 0.52};
  private static final double PRECISION = 100;

  // Two players this many metres apart in their usual places are still close rivals.
  private static final double ALONG = 12;
  private static final double ACROSS = 15;
  private static final double IN_WIDTH = 5;

  private static final double USUAL_FADE = 0.84;
  private static final double TOGETHER_FADE = 0.92;
  private static final double IMAGINED_MATCHES = 2;

  private final List<RecentForm> players;
  private final double[] chances;
  private final List<Optional<Line>> lines;
  private final double[][] likeness;

  /** How far each player's usual share of starts exceeds his chance now. */
  private final double[] vacancy;

  /** The likeness-weighted doubt about each player's rivals, among whom his vacancy is shared. */
  private final double[] contest;

  private final double[] startRate;

  /** For each match, how far its starters are those who are likelier than usual now. */
  private final double[] resemblance;

  /** Everyone in the pool or lately named, with a first chance that is 0 outside the pool. */
  Rivalry(List<RecentForm> players, double[] chances) {
    this.players = players;
    this.chances = chances;
    int size = players.size();
    lines = players.stream().map(form -> form.member.line()).toList();
    likeness = likeness();
    vacancy = new double[size];
    contest = new double[size];
    startRate = new double[size];
    resemblance = new double[players.get(0).started.length];
    for (int one = 0; one < size; one++) {
      double[] started = players.get(one).started;
      vacancy[one] = RecentForm.fadingMean(started, USUAL_FADE) - chances[one];
      startRate[one] = RecentForm.fadingMean(started, TOGETHER_FADE);
      for (int other = 0; other < size; other++) {
        contest[one] += likeness[one][other] * doubt(other);
      }
      for (int back = 0; back < started.length; back++) {
        resemblance[back] += surprise(one, back);
      }
    }
  }

  static Regression regression(Pool pool) {
    return Regression.around(Family.LOGISTIC, pool == Pool.SQUAD ? IN_SQUAD : IN_KNOWN, PRECISION);
  }

  /** A constant, the player's first log-odds, and four measures of the room that he has. */
  double[] features(int player, double logOdds) {
    double nearby = 0;
    double inherited = 0;
    double inLine = 0;
    for (int other = 0; other < players.size(); other++) {
      double open = likeness[player][other] * vacancy[other];
      nearby += open;
      inherited += open / (contest[other] + 0.05);
      inLine += lines.get(player).equals(lines.get(other)) ? vacancy[other] : 0;
    }
    inherited *= doubt(player) / (doubt(player) + 0.02);
    return new double[] {1, logOdds, nearby, inherited, inLine, company(player)};
  }

  /** The covariance of his starts with each teammate's, times that teammate's change of chance. */
  private double company(int player) {
    double[] started = players.get(player).started;
    double sum = 0;
    double weights = IMAGINED_MATCHES;
    double weight = 1;
    for (int back = 0; back < started.length; back++) {
      sum +=
          weight
              * (started[back] - startRate[player])
              * (resemblance[back] - surprise(player, back));
      weights += weight;
      weight *= TOGETHER_FADE;
    }
    return sum / weights;
  }

  private double surprise(int player, int back) {
    return (players.get(player).started[back] - startRate[player])
        * (chances[player] - startRate[player]);
  }

  private double doubt(int player) {
    return chances[player] * (1 - chances[player]);
  }

  private double[][] likeness() {
    List<Touches> places = players.stream().map(form -> form.member.whereabouts()).toList();
    double[][] alike = new double[places.size()][places.size()];
    for (int one = 0; one < alike.length; one++) {
      for (int other = 0; other <= one; other++) {
        double apart = squaredDistance(places.get(one), places.get(other)) / 2;
        alike[one][other] = Math.exp(-apart - (lines.get(one).equals(lines.get(other)) ? 0 : 1));
        alike[other][one] = alike[one][other];
      }
    }
    return alike;
  }

  private static double squaredDistance(Touches one, Touches other) {
    double along = (one.centre().x() - other.centre().x()) / ALONG;
    double across = (one.centre().y() - other.centre().y()) / ACROSS;
    double width = (one.width() - other.width()) / IN_WIDTH;
    return along * along + across * across + width * width;
  }
}
