package dev.touchline.forecast;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Season;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.EnumVector;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The numbers behind forecasts.
 *
 * @param weights of each method's Poisson regression for each figure
 */
public record ForecastModel(
    SortedMap<Statistic, RatingPrior> ratings,
    SortedMap<ForecastMethod, SortedMap<Statistic, SortedMap<Predictor, Double>>> weights) {
  /** With fewer matches than this for each team, a season cannot show how teams differ. */
  private static final int FEWEST_MATCHES_A_TEAM = 8;

  /** Forecasts are learnt from once a competition has this many matches behind it. */
  private static final int WARM_UP = 20;

  /** Fits on some competitions, each match from what was known at its kick-off. */
  public static ForecastModel fit(List<Lineups> competitions) {
    SortedMap<Statistic, RatingPrior> ratings = new TreeMap<>();
    for (Statistic statistic : Statistic.values()) {
      ratings.put(statistic, RatingPrior.fit(statistic, seasons(statistic, competitions)));
    }
    ForecastModel unweighted = new ForecastModel(ratings, new TreeMap<>());
    SortedMap<ForecastMethod, SortedMap<Statistic, SortedMap<Predictor, Double>>> weights =
        new TreeMap<>();
    for (ForecastMethod method : ForecastMethod.values()) {
      if (method.isRegression()) {
        Map<Statistic, List<Row>> rows = new EnumMap<>(Statistic.class);
        competitions.forEach(lineups -> unweighted.addRows(method, lineups, rows));
        SortedMap<Statistic, SortedMap<Predictor, Double>> fitted = new TreeMap<>();
        Statistic.forecast()
            .forEach(
                figure ->
                    fitted.put(
                        figure, regress(method, figure, rows.getOrDefault(figure, List.of()))));
        weights.put(method, fitted);
      }
    }
    return new ForecastModel(ratings, weights);
  }

  Map<Predictor, Double> weightsOf(ForecastMethod method, Statistic figure) {
    return requireNonNull(requireNonNull(weights.get(method)).get(figure));
  }

  private static List<Map<TeamMatch, Double>> seasons(
      Statistic statistic, List<Lineups> competitions) {
    Map<Season, Map<TeamMatch, Double>> seasons = new LinkedHashMap<>();
    for (Lineups lineups : competitions) {
      for (TeamMatch side : PlayedMatch.sidesOf(lineups.known().matches())) {
        double figure = statistic.of(side, lineups.figures());
        if (!Double.isNaN(figure)) {
          seasons
              .computeIfAbsent(Season.of(side.sheet()), key -> new LinkedHashMap<>())
              .put(side, figure);
        }
      }
    }
    List<Map<TeamMatch, Double>> full =
        seasons.values().stream()
            .filter(
                sides ->
                    sides.size()
                        >= FEWEST_MATCHES_A_TEAM
                            * sides.keySet().stream()
                                .map(side -> side.team().id())
                                .distinct()
                                .count())
            .toList();
    if (full.isEmpty()) {
      throw new RefusedException(
          "Fitting forecasts needs a season in which each team has %d matches with events and a score."
              .formatted(FEWEST_MATCHES_A_TEAM));
    }
    return full;
  }

  private void addRows(ForecastMethod method, Lineups lineups, Map<Statistic, List<Row>> rows) {
    Forecaster forecaster = new Forecaster(method, this, lineups.figures());
    for (List<PlayedMatch> round : lineups.known().rounds()) {
      Lineups then = lineups.before(round.get(0).sheet());
      if (then.known().matches().size() < WARM_UP) {
        continue;
      }
      for (PlayedMatch match : round) {
        forecaster
            .inputs(Fixture.of(match, TeamMatch::starters), then)
            .ifPresent(
                inputs -> match.sides().forEach(side -> addRows(inputs, side, lineups, rows)));
      }
    }
  }

  private void addRows(
      Forecaster.Inputs inputs, TeamMatch side, Lineups lineups, Map<Statistic, List<Row>> rows) {
    for (Statistic figure : Statistic.forecast()) {
      double seen = figure.of(side, lineups.figures());
      double offset = inputs.offset(side.side(), figure);
      if (Double.isFinite(seen + offset)) {
        rows.computeIfAbsent(figure, key -> new ArrayList<>())
            .add(
                Row.of(seen, inputs.predictors(side.side(), figure).toArray())
                    .offsetBy(offset)
                    .weighted(1 / requireNonNull(ratings.get(figure)).dispersion()));
      }
    }
  }

  /** A predictor that the method does not use stays at 0, and is left out. */
  private static SortedMap<Predictor, Double> regress(
      ForecastMethod method, Statistic figure, List<Row> rows) {
    List<Predictor> all = Predictor.ALL;
    double[] mean =
        all.stream()
            .mapToDouble(one -> method == ForecastMethod.COMBINED ? one.priorMean(figure) : 0)
            .toArray();
    double[] precision = all.stream().mapToDouble(Predictor::priorPrecision).toArray();
    SortedMap<Predictor, Double> weights =
        EnumVector.named(all, new Regression(Family.POISSON, mean, precision).fit(rows));
    weights.values().removeIf(weight -> weight == 0);
    return weights;
  }
}
