package dev.touchline.forecast;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Teams rated on one statistic by Poisson regression, older matches weighing less:
 *
 * <pre>log mean = level + venue · home advantage + (strength − theirs) + (openness + theirs)</pre>
 *
 * This is Dixon and Coles's attack and defence turned by 45°. Sides that create more also allow
 * less, so strength varies more than openness does, and the two can have priors of their own.
 */
final class Ratings {
  static final int LEVEL = 0;
  static final int HOME = 1;
  private static final int SHARED = 2;

  // A team's two columns, from its first.
  private static final int STRENGTH = 0;
  private static final int OPENNESS = 1;
  private static final double LEVEL_PRECISION = 4;

  /** Leagues differ little in home advantage, and half a season measures it badly. */
  private static final double HOME_PRECISION = 400;

  private static final double NEGLIGIBLE_WEIGHT = 0.02;
  private static final double USUAL_RHO = -0.06;
  private static final double RHO_PRECISION = 400;

  private final Map<TeamId, Integer> columns = new HashMap<>();
  private final List<Result> results = new ArrayList<>();
  private final double[] coefficients;

  private record Result(PlayedMatch match, double weight, Row home, Row away) {}

  /** Fits the matches that give the figure, starting from an earlier fit if there is one. */
  Ratings(
      Statistic statistic,
      RatingPrior prior,
      ToDoubleFunction<TeamMatch> figure,
      List<PlayedMatch> matches,
      @Nullable Ratings earlier) {
    List<Row> rows = new ArrayList<>();
    DoubleStream.Builder figures = DoubleStream.builder();
    for (PlayedMatch match : matches) {
      double weight =
          History.fading(
              match.sheet(), matches.get(matches.size() - 1).sheet(), statistic.halfLifeDays);
      double home = figure.applyAsDouble(match.seenBy(Side.HOME));
      double away = figure.applyAsDouble(match.seenBy(Side.AWAY));
      if (weight > NEGLIGIBLE_WEIGHT && !Double.isNaN(home + away)) {
        Result result =
            new Result(
                match,
                weight,
                row(match.seenBy(Side.HOME), home),
                row(match.seenBy(Side.AWAY), away));
        results.add(result);
        rows.add(result.home.weighted(weight / prior.dispersion()));
        rows.add(result.away.weighted(weight / prior.dispersion()));
        figures.add(home).add(away);
      }
    }
    double[] mean = new double[SHARED + 2 * columns.size()];
    mean[LEVEL] = statistic.level(figures.build());
    mean[HOME] = prior.homeAdvantage();
    coefficients =
        results.isEmpty()
            ? mean
            : new Regression(Family.POISSON, mean, precisions(prior, mean.length))
                .fit(rows, start(mean, earlier));
  }

  /** A half for the home side, minus a half for the visitors, and 0 on neutral ground. */
  static double venue(Side side, boolean neutral) {
    return neutral ? 0 : side == Side.HOME ? 0.5 : -0.5;
  }

  static double venue(TeamMatch match) {
    return venue(match.side(), Competition.onNeutralGround(match.sheet()));
  }

  private int enrol(TeamSheet team) {
    return columns.computeIfAbsent(team.id(), id -> SHARED + 2 * columns.size());
  }

  private Row row(TeamMatch match, double figure) {
    int own = enrol(match.team());
    int theirs = enrol(match.sheet().team(match.side().opponent()));
    int low = Math.min(own, theirs);
    int high = Math.max(own, theirs);
    double sign = low == own ? 1 : -1;
    return Row.sparse(
        figure,
        new int[] {LEVEL, HOME, low, low + 1, high, high + 1},
        new double[] {1, venue(match), sign, 1, -sign, 1});
  }

  private static double[] precisions(RatingPrior prior, int size) {
    double[] precisions = new double[size];
    Arrays.setAll(
        precisions,
        column -> Math.pow(column % 2 == 0 ? prior.strengthSpread() : prior.opennessSpread(), -2));
    precisions[LEVEL] = LEVEL_PRECISION;
    precisions[HOME] = HOME_PRECISION;
    return precisions;
  }

  private double[] start(double[] mean, @Nullable Ratings earlier) {
    double[] start = mean.clone();
    if (earlier != null && !earlier.results.isEmpty()) {
      System.arraycopy(earlier.coefficients, 0, start, 0, SHARED);
      columns.forEach(
          (team, column) -> {
            start[column + STRENGTH] = earlier.rating(team, STRENGTH);
            start[column + OPENNESS] = earlier.rating(team, OPENNESS);
          });
    }
    return start;
  }

  private double rating(TeamId team, int part) {
    Integer column = columns.get(team);
    return column == null ? 0 : coefficients[column + part];
  }

  boolean rates(TeamId team) {
    return columns.containsKey(team);
  }

  /** The log of what an average side gets at this venue; NaN if no match gives the figure. */
  double baseline(Fixture fixture, Side side) {
    return coefficients[LEVEL] + fixture.venue(side) * coefficients[HOME];
  }

  double edge(Fixture fixture, Side side) {
    return rating(fixture.entry(side).team(), STRENGTH)
        - rating(fixture.entry(side.opponent()).team(), STRENGTH);
  }

  double openness(Fixture fixture) {
    return rating(fixture.home().team(), OPENNESS) + rating(fixture.away().team(), OPENNESS);
  }

  double expected(Fixture fixture, Side side) {
    return Math.exp(baseline(fixture, side) + edge(fixture, side) + openness(fixture));
  }

  /** Dixon and Coles's ρ for ratings on goals: one Newton step from its prior, which is near. */
  double rho() {
    double gradient = 0;
    double curvature = RHO_PRECISION;
    for (Result result : results) {
      Score score = result.match.sheet().scoreAfterNinety().orElse(null);
      if (score == null) {
        continue;
      }
      double home = Math.exp(result.home.score(coefficients));
      double away = Math.exp(result.away.score(coefficients));
      double slope = Scorelines.slope(score.home(), score.away(), home, away);
      double pull = slope / Math.max(0.5, 1 + USUAL_RHO * slope);
      gradient += result.weight * pull;
      curvature += result.weight * pull * pull;
    }
    return USUAL_RHO + gradient / curvature;
  }
}
