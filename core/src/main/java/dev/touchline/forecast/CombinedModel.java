package dev.touchline.forecast;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.History;
import dev.touchline.match.Side;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.teamwork.LearntWeights;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Forecasts each figure from the teams' ratings on every measure, and from the two elevens. Shots
 * and passes say more about a team's strength than its few goals do.
 */
final class CombinedModel {
  private static final double RATING_PRECISION = 200;
  private static final double ELEVEN_PRECISION = 25;
  private static final int ELEVEN_FEATURES = 4;

  /** There is one ball: however unequal the sides, an edge in passing levels off towards this. */
  private static final double MOST_PASSING_EDGE = 0.5;

  private final RatingCache book = new RatingCache(true);
  private final boolean withElevens;
  private final LearntWeights learnt = new LearntWeights();
  private final Blend blend = new Blend(CombinedModel::prior);

  CombinedModel(boolean withElevens) {
    this.withElevens = withElevens;
  }

  /** Fitted on Ligue 1 2017/18 with strong shrinkage, in the order of {@link #inputs}. */
  private static Regression prior(Statistic measure) {
    double[] mean =
        switch (measure) {
          case GOALS ->
              new double[] {
                0.03, 0.22, 0.25, 0.17, 0.27, 0.27, 0.22, 0.8, 0.4, 0.2, -0.05, 0.4, -0.35
              };
          case SHOTS_ON_TARGET ->
              new double[] {0.03, 0, 0.2, 0.2, 0.22, 0.23, 0.17, 0.85, 0.15, 0.15, 0, 0.45, -0.4};
          case SHOTS ->
              new double[] {0.02, 0, 0.18, 0.52, 0.15, 0, 0.08, 0.75, 0, 0.1, 0, 0.4, -0.4};
          default ->
              new double[] {
                0.01, 0.04, 0.12, -0.12, 0.93, 0.02, -0.03, 1.15, 0, 0.1, -0.1, 0.45, 0.1
              };
        };
    double[] precision = new double[mean.length];
    Arrays.setAll(
        precision,
        column -> column < mean.length - ELEVEN_FEATURES ? RATING_PRECISION : ELEVEN_PRECISION);
    return new Regression(Family.POISSON, mean, precision);
  }

  /** Empty unless both teams have earlier matches with events. */
  Optional<PendingForecast> quote(Fixture fixture, History known) {
    Map<Statistic, Ratings> ratings = new EnumMap<>(Statistic.class);
    Stream.of(Statistic.values())
        .forEach(measure -> ratings.put(measure, book.of(measure, fixture, known)));
    Ratings shots = requireNonNull(ratings.get(Statistic.SHOTS));
    if (!shots.rates(fixture.home().team()) || !shots.rates(fixture.away().team())) {
      return Optional.empty();
    }
    Familiarity home = familiarity(fixture, Side.HOME, known);
    Familiarity away = familiarity(fixture, Side.AWAY, known);
    return Optional.of(
        blend.quote(
            fixture,
            (side, measure) ->
                side == Side.HOME
                    ? inputs(fixture, side, measure, ratings, home, away)
                    : inputs(fixture, side, measure, ratings, away, home),
            requireNonNull(ratings.get(Statistic.GOALS)).rho()));
  }

  private Familiarity familiarity(Fixture fixture, Side side, History known) {
    return withElevens
        ? Familiarity.of(fixture.entry(side), known, learnt.of(fixture.competition(), known))
        : Familiarity.USUAL;
  }

  /** A constant, the edge on each measure, two opennesses, and the two elevens. */
  private static Blend.Inputs inputs(
      Fixture fixture,
      Side side,
      Statistic measure,
      Map<Statistic, Ratings> ratings,
      Familiarity own,
      Familiarity theirs) {
    Ratings same = requireNonNull(ratings.get(measure));
    DoubleStream.Builder features = DoubleStream.builder().add(1);
    ratings.forEach(
        (rated, rating) -> {
          double edge = rating.edge(fixture, side);
          features.add(
              rated == Statistic.PASSES
                  ? MOST_PASSING_EDGE * Math.tanh(edge / MOST_PASSING_EDGE)
                  : edge);
        });
    features
        .add(same.openness(fixture))
        .add(requireNonNull(ratings.get(Statistic.SHOT_DANGER)).openness(fixture));
    features.add(own.teamwork()).add(theirs.teamwork()).add(own.passing()).add(theirs.passing());
    return new Blend.Inputs(same.baseline(fixture, side), features.build().toArray());
  }
}
