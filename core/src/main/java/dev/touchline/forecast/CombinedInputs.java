package dev.touchline.forecast;

import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.goals.SelectionTerm;
import dev.touchline.match.Side;
import dev.touchline.numeric.EnumVector;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The teams' ratings on every statistic, and their two elevens. Chances and passes say more about a
 * team's strength than its few goals do.
 */
final class CombinedInputs implements Forecaster.Inputs {
  private final Fixture fixture;
  private final Function<Statistic, Ratings> ratings;
  private final Beyond home;
  private final Beyond away;

  /** What an eleven adds to the team's usual one, which its ratings already describe. */
  private record Beyond(double goals, double involvement) {}

  private CombinedInputs(Fixture fixture, Lineups lineups, Function<Statistic, Ratings> ratings) {
    this.fixture = fixture;
    this.ratings = ratings;
    home = beyond(fixture.home(), lineups);
    away = beyond(fixture.away(), lineups);
  }

  /** Empty unless both teams have earlier matches with events. */
  static Optional<Forecaster.Inputs> of(Fixture fixture, Lineups lineups, RatingCache cache) {
    Map<Statistic, Ratings> fitted = new EnumMap<>(Statistic.class);
    Function<Statistic, Ratings> ratings =
        statistic ->
            fitted.computeIfAbsent(statistic, key -> cache.of(key, fixture, lineups.known()));
    Ratings shots = ratings.apply(Statistic.SHOTS);
    return shots.rates(fixture.home().team()) && shots.rates(fixture.away().team())
        ? Optional.of(new CombinedInputs(fixture, lineups, ratings))
        : Optional.empty();
  }

  private static Beyond beyond(Fixture.Entry entry, Lineups lineups) {
    if (entry.eleven().isEmpty() || !lineups.day().hasLineupOf(entry.team())) {
      return new Beyond(0, 0);
    }
    GoalValue value = lineups.goals(entry.team(), null).with(entry.signings());
    EnumVector<SelectionTerm> terms = value.termsBeyondUsual(entry.eleven());
    return new Beyond(value.model().goals(terms), terms.get(SelectionTerm.INVOLVEMENT));
  }

  @Override
  public double offset(Side side, Statistic figure) {
    return ratings.apply(figure).baseline(fixture, side);
  }

  @Override
  public EnumVector<Predictor> predictors(Side side, Statistic figure) {
    EnumVector<Predictor> predictors = new EnumVector<>(Predictor.ALL);
    predictors.set(Predictor.CONSTANT, 1);
    for (Statistic rated : Statistic.values()) {
      predictors.set(Predictor.edgeOn(rated), ratings.apply(rated).edge(fixture, side));
    }
    predictors.set(Predictor.OPENNESS, ratings.apply(figure).openness(fixture));
    predictors.set(
        Predictor.OPENNESS_TO_CHANCES, ratings.apply(Statistic.CHANCES).openness(fixture));
    Beyond own = side == Side.HOME ? home : away;
    Beyond theirs = side == Side.HOME ? away : home;
    predictors.set(Predictor.ELEVEN, own.goals);
    predictors.set(Predictor.THEIR_ELEVEN, theirs.goals);
    predictors.set(Predictor.INVOLVEMENT, own.involvement);
    predictors.set(Predictor.THEIR_INVOLVEMENT, theirs.involvement);
    return predictors;
  }

  @Override
  public double rho() {
    return ratings.apply(Statistic.GOALS).rho();
  }
}
