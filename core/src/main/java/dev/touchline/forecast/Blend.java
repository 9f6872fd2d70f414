package dev.touchline.forecast;

import dev.touchline.history.Competition;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Side;
import dev.touchline.numeric.GrowingFit;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Poisson regressions from a method's features to each figure, which each competition learns. */
final class Blend {
  private final Function<Statistic, Regression> prior;
  private final Map<Key, GrowingFit> fits = new HashMap<>();

  private record Key(Competition competition, Statistic measure) {}

  /**
   * What one side's figure is forecast from: the log of a first guess, and features to correct it.
   */
  static final class Inputs {
    private final double offset;
    private final double[] features;

    Inputs(double offset, double... features) {
      this.offset = offset;
      this.features = features;
    }
  }

  Blend(Function<Statistic, Regression> prior) {
    this.prior = prior;
  }

  PendingForecast quote(Fixture fixture, BiFunction<Side, Statistic, Inputs> inputs, double rho) {
    return new PendingForecast() {
      @Override
      public Forecast forecast() {
        return Forecast.of(
            (side, measure) -> {
              Inputs given = inputs.apply(side, measure);
              return Math.exp(given.offset + fit(fixture, measure).score(given.features));
            },
            rho);
      }

      @Override
      public void settle(PlayedMatch match) {
        for (Statistic measure : Statistic.forecast()) {
          List<Row> rows = new ArrayList<>();
          for (TeamMatch side : match.sides()) {
            Inputs given = inputs.apply(side.side(), measure);
            if (Double.isFinite(measure.of(side) + given.offset)) {
              rows.add(
                  Row.of(measure.of(side), given.features)
                      .offsetBy(given.offset)
                      .weighted(1 / measure.dispersion));
            }
          }
          fit(fixture, measure).add(rows);
        }
      }
    };
  }

  private GrowingFit fit(Fixture fixture, Statistic measure) {
    return fits.computeIfAbsent(
        new Key(fixture.competition(), measure), key -> new GrowingFit(prior.apply(measure)));
  }
}
