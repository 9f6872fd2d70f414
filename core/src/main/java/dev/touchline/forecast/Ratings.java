package dev.touchline.forecast;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.Competition;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Teams rated on one measure by Poisson regression, older matches weighing less:
 *
 * <pre>log mean = level + venue · home advantage + (strength − theirs) + (openness + theirs)</pre>
 *
 * This is Dixon and Coles's attack and defence turned by 45°. Sides that create more also allow
 * less, so strength varies more than openness does, and the two can have priors of their own.
 */
final class Ratings {
  private static final int LEVEL = 0;
  private static final int HOME = 1;
  private static final int SHARED = 2;

  private static final double LEVEL_PRECISION = 4;
  private static final double NEGLIGIBLE_WEIGHT = 0.02;
  private static final double SECONDS_A_DAY = 86_400;

  private static final double USUAL_RHO = -0.06;
  private static final double RHO_PRECISION = 400;

  private final Statistic measure;
  private final ToDoubleFunction<TeamMatch> figure;
  private final Map<TeamId, Integer> columns = new HashMap<>();
  private final List<Result> results = new ArrayList<>();
  private final double[] coefficients;

  private record Result(PlayedMatch match, double weight, int home, int away) {}

  /** Fits the matches that give the measure, starting from an earlier fit if there is one. */
  Ratings(
      Statistic measure,
      ToDoubleFunction<TeamMatch> figure,
      List<PlayedMatch> matches,
      @Nullable Ratings earlier) {
    this.measure = measure;
    this.figure = figure;
    List<Row> rows = new ArrayList<>();
    long latest =
        matches.stream().mapToLong(match -> seconds(match, Long.MIN_VALUE)).max().orElse(0);
    for (PlayedMatch match : matches) {
      double weight =
          Math.pow(0.5, (latest - seconds(match, latest)) / SECONDS_A_DAY / measure.halfLifeDays);
      if (weight > NEGLIGIBLE_WEIGHT && !Double.isNaN(measure.of(match.seenBy(Side.HOME)))) {
        Result result =
            new Result(match, weight, enrol(match.sheet().home()), enrol(match.sheet().away()));
        results.add(result);
        rows.add(row(result, Side.HOME));
        rows.add(row(result, Side.AWAY));
      }
    }
    double[] mean = new double[SHARED + 2 * columns.size()];
    mean[LEVEL] = measure.levelOf(PlayedMatch.sidesOf(matches));
    mean[HOME] = measure.homeAdvantage;
    coefficients =
        results.isEmpty()
            ? mean
            : new Regression(Family.POISSON, mean, precisions(mean.length))
                .fit(rows, start(mean, earlier));
  }

  static double venue(Side side) {
    return side == Side.HOME ? 0.5 : -0.5;
  }

  private static long seconds(PlayedMatch match, long ifUndated) {
    Instant kickOff = match.sheet().kickOff();
    return kickOff == null ? ifUndated : kickOff.getEpochSecond();
  }

  private int enrol(TeamSheet team) {
    return columns.computeIfAbsent(team.id(), id -> SHARED + 2 * columns.size());
  }

  private Row row(Result result, Side side) {
    int low = Math.min(result.home, result.away);
    int high = Math.max(result.home, result.away);
    double sign = (side == Side.HOME) == (low == result.home) ? 1 : -1;
    return Row.sparse(
            figure.applyAsDouble(result.match.seenBy(side)),
            new int[] {LEVEL, HOME, low, low + 1, high, high + 1},
            new double[] {
              1,
              Competition.onNeutralGround(result.match.sheet()) ? 0 : venue(side),
              sign,
              1,
              -sign,
              1
            })
        .weighted(result.weight / measure.dispersion);
  }

  private double[] precisions(int size) {
    double[] precisions = new double[size];
    Arrays.setAll(
        precisions,
        column -> Math.pow(column % 2 == 0 ? measure.strengthSpread : measure.opennessSpread, -2));
    precisions[LEVEL] = LEVEL_PRECISION;
    precisions[HOME] = Math.pow(measure.homeAdvantage / 2, -2);
    return precisions;
  }

  private double[] start(double[] mean, @Nullable Ratings earlier) {
    double[] start = mean.clone();
    if (earlier != null && !earlier.results.isEmpty()) {
      System.arraycopy(earlier.coefficients, 0, start, 0, SHARED);
      columns.forEach(
          (team, column) -> {
            start[column] = earlier.rating(team, 0);
            start[column + 1] = earlier.rating(team, 1);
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

  /** The log of what an average side gets at this venue; NaN if no match gives the measure. */
  double baseline(Fixture fixture, Side side) {
    return coefficients[LEVEL] + fixture.venue(side) * coefficients[HOME];
  }

  double edge(Fixture fixture, Side side) {
    return rating(fixture.entry(side).team(), 0) - rating(fixture.entry(side.opponent()).team(), 0);
  }

  double openness(Fixture fixture) {
    return rating(fixture.home().team(), 1) + rating(fixture.away().team(), 1);
  }

  double expected(Fixture fixture, Side side) {
    return Math.exp(baseline(fixture, side) + edge(fixture, side) + openness(fixture));
  }

  /** Dixon and Coles's ρ for ratings on goals: one Newton step from its prior, which is near. */
  double rho() {
    double gradient = 0;
    double curvature = RHO_PRECISION;
    for (Result result : results) {
      Score score = requireNonNull(result.match.sheet().score());
      double home = Math.exp(row(result, Side.HOME).score(coefficients));
      double away = Math.exp(row(result, Side.AWAY).score(coefficients));
      double slope = Scorelines.slope(score.home(), score.away(), home, away);
      double pull = slope / Math.max(0.5, 1 + USUAL_RHO * slope);
      gradient += result.weight * pull;
      curvature += result.weight * pull * pull;
    }
    return USUAL_RHO + gradient / curvature;
  }
}
