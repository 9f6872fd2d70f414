package dev.touchline.lineup.prediction;

import dev.touchline.lineup.squad.Candidate;
import dev.touchline.match.Line;
import dev.touchline.match.Position;
import dev.touchline.numeric.EnumVector;
import java.util.List;
import java.util.Optional;

/**
 * How teammates' chances bear on a player's: a place opens when a usual starter in the same
 * position is out, and some players start together or instead of each other.
 */
public final class Rivalry {
  private static final double USUAL_FADE = 0.84;
  private static final double TOGETHER_FADE = 0.92;
  private static final double IMAGINED_MATCHES = 2;

  /** With fewer, one rested side would say who starts with whom. */
  private static final int FEWEST_MATCHES = 7;

  /** What corrects a player's first chance. */
  public enum Feature {
    CONSTANT,
    FIRST_LOG_ODDS,
    /** Starts given up by teammates whose place the player can take. */
    VACANCIES,
    /** The player's part of those, once they are shared among rivals. */
    INHERITED,
    VACANCIES_IN_LINE,
    /** The covariance of starts with each teammate's, times that teammate's change of chance. */
    COMPANY;

    static final List<Feature> ALL = List.of(values());
  }

  private final List<RecentForm> players;
  private final double[] chances;

  /** How well the first of two players can take the other's place. */
  private final double[][] cover;

  /** How far each player's usual share of starts exceeds the chance now. */
  private final double[] vacancy;

  /** The summed variance of those who can cover for each player, who share a vacancy by it. */
  private final double[] coverVariance;

  private final double[] startRate;

  /** For each match, how far its starters are those who are likelier than usual now. */
  private final double[] resemblance;

  /** Everyone in the pool or lately named, with a first chance that is 0 outside the pool. */
  Rivalry(List<RecentForm> players, double[] chances) {
    this.players = players;
    this.chances = chances;
    int size = players.size();
    cover = new double[size][size];
    vacancy = new double[size];
    coverVariance = new double[size];
    startRate = new double[size];
    resemblance = new double[players.get(0).started.length];
    for (int one = 0; one < size; one++) {
      double[] started = players.get(one).started;
      vacancy[one] = RecentForm.fadingMean(started, USUAL_FADE) - chances[one];
      startRate[one] = RecentForm.fadingMean(started, TOGETHER_FADE);
      for (int other = 0; other < size; other++) {
        cover[other][one] = cover(players.get(other).player, players.get(one).player);
        coverVariance[one] += cover[other][one] * variance(other);
      }
      for (int back = 0; back < started.length; back++) {
        resemblance[back] += surprise(one, back);
      }
    }
  }

  EnumVector<Feature> features(int player, double logOdds) {
    double nearby = 0;
    double inherited = 0;
    double inLine = 0;
    for (int other = 0; other < players.size(); other++) {
      double open = cover[player][other] * vacancy[other];
      nearby += open;
      inherited += open / (coverVariance[other] + 0.05);
      inLine += lineOf(player).equals(lineOf(other)) ? vacancy[other] : 0;
    }
    inherited *= variance(player) / (variance(player) + 0.02);
    return new EnumVector<>(Feature.ALL)
        .set(Feature.CONSTANT, 1)
        .set(Feature.FIRST_LOG_ODDS, logOdds)
        .set(Feature.VACANCIES, nearby)
        .set(Feature.INHERITED, inherited)
        .set(Feature.VACANCIES_IN_LINE, inLine)
        .set(Feature.COMPANY, company(player));
  }

  private Optional<Line> lineOf(int player) {
    return players.get(player).player.versatility().main().line();
  }

  private double company(int player) {
    double[] started = players.get(player).started;
    if (started.length < FEWEST_MATCHES) {
      return 0;
    }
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

  private double variance(int player) {
    return chances[player] * (1 - chances[player]);
  }

  private static double cover(Candidate player, Candidate other) {
    double cover = 0;
    for (Position position : Position.SIDED) {
      double familiarity = player.versatility().familiarity(position);
      cover += other.versatility().share(position) * familiarity * familiarity;
    }
    return cover;
  }
}
