package dev.touchline.forecast;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.TeamMatch;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How one statistic behaves in any competition. All but the first are on the log scale.
 *
 * @param dispersion variance over mean from match to match; 1 for a Poisson count
 * @param strengthSpread the standard deviation between teams, and likewise of openness
 * @param extraPlayer the effect of a whole match with one more player
 * @param leading the effect of a whole match in the lead
 */
public record RatingPrior(
    double dispersion,
    double homeAdvantage,
    double strengthSpread,
    double opennessSpread,
    double extraPlayer,
    double leading) {
  private static final int EXTRA_PLAYER = 2;
  private static final int LEADING = 3;
  private static final int SHARED = 4;
  private static final double VAGUE = 1;
  private static final double NARROWEST = 0.03;

  /** The mean of what some seasons show. Each holds both sides of matches that give the figure. */
  static RatingPrior fit(Statistic statistic, List<Map<TeamMatch, Double>> seasons) {
    List<RatingPrior> each = seasons.stream().map(season -> of(statistic, season)).toList();
    ToDoubleFunction<ToDoubleFunction<RatingPrior>> mean =
        part -> each.stream().mapToDouble(part).average().orElseThrow();
    return new RatingPrior(
        mean.applyAsDouble(RatingPrior::dispersion),
        mean.applyAsDouble(RatingPrior::homeAdvantage),
        mean.applyAsDouble(RatingPrior::strengthSpread),
        mean.applyAsDouble(RatingPrior::opennessSpread),
        mean.applyAsDouble(RatingPrior::extraPlayer),
        mean.applyAsDouble(RatingPrior::leading));
  }

  /** The regression of {@link Ratings} with vague priors, and its variances less their noise. */
  private static RatingPrior of(Statistic statistic, Map<TeamMatch, Double> figures) {
    Map<TeamId, Integer> columns = new HashMap<>();
    figures
        .keySet()
        .forEach(side -> columns.putIfAbsent(side.team().id(), SHARED + 2 * columns.size()));
    int size = SHARED + 2 * columns.size();
    double mean = figures.values().stream().mapToDouble(figure -> figure).average().orElseThrow();
    List<Row> rows = new ArrayList<>();
    figures.forEach(
        (side, figure) -> {
          Circumstances seen = Circumstances.of(side);
          double[] features = new double[size];
          features[Ratings.LEVEL] = 1;
          features[Ratings.HOME] = Ratings.venue(side);
          features[EXTRA_PLAYER] = seen.extraPlayers();
          features[LEADING] = statistic.makesTheScore() ? 0 : seen.lead();
          int own = requireNonNull(columns.get(side.team().id()));
          int theirs = requireNonNull(columns.get(side.opponent().team().id()));
          features[own] = 1;
          features[theirs] = -1;
          features[own + 1] = 1;
          features[theirs + 1] = 1;
          rows.add(Row.of(figure, features).offsetBy(Math.log(mean)));
        });
    double[] fit = Regression.around(Family.POISSON, new double[size], VAGUE).fit(rows);
    double pearson = 0;
    int index = 0;
    for (double figure : figures.values()) {
      double expected = Math.exp(rows.get(index++).score(fit));
      pearson += Math.pow(figure - expected, 2) / expected;
    }
    double dispersion = pearson / (rows.size() - size);
    // Each team is in two rows of each of its matches.
    double noise = dispersion / mean / (2.0 * rows.size() / columns.size());
    return new RatingPrior(
        dispersion,
        fit[Ratings.HOME],
        spread(fit, SHARED, noise),
        spread(fit, SHARED + 1, noise),
        fit[EXTRA_PLAYER],
        fit[LEADING]);
  }

  private static double spread(double[] fit, int first, double noise) {
    double[] teams =
        IntStream.iterate(first, column -> column < fit.length, column -> column + 2)
            .mapToDouble(column -> fit[column])
            .toArray();
    // The prior centres the teams on 0.
    double variance = DoubleStream.of(teams).map(team -> team * team).sum() / (teams.length - 1);
    return Math.sqrt(Math.max(NARROWEST * NARROWEST, variance - noise));
  }
}
