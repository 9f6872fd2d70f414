package dev.touchline.forecast;

import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;

/** One method of forecasting, with what it has learnt so far. It serves one thread at a time. */
public final class Forecaster {
  private final ForecastMethod method;
  private final RatingCache book = new RatingCache(false);
  private final ValueModel values;
  private final CombinedModel combined;

  public Forecaster(ForecastMethod method) {
    this(method, true);
  }

  private Forecaster(ForecastMethod method, boolean withElevens) {
    this.method = method;
    values = new ValueModel(method == ForecastMethod.PAIRS);
    combined = new CombinedModel(withElevens);
  }

  /** The combined method blind to the elevens, to measure what they add. */
  public static Forecaster withoutElevens() {
    return new Forecaster(ForecastMethod.COMBINED, false);
  }

  /** Whether any known match bears on the fixture. */
  public static boolean canForecast(Fixture fixture, History known) {
    return fixture.competitions(known).stream()
        .anyMatch(competition -> !known.of(competition).isEmpty());
  }

  public ForecastMethod method() {
    return method;
  }

  public PendingForecast quote(Fixture fixture, History known) {
    return switch (method) {
      case TEAM_AVERAGE -> fixed(teamAverage(fixture, known));
      case INDIVIDUAL, PAIRS -> values.quote(fixture, known);
      case DIXON_COLES -> fixed(dixonColes(fixture, known));
      case COMBINED ->
          combined.quote(fixture, known).orElseGet(() -> fixed(dixonColes(fixture, known)));
    };
  }

  private static PendingForecast fixed(Forecast forecast) {
    return () -> forecast;
  }

  private static Forecast teamAverage(Fixture fixture, History known) {
    return Forecast.of(
        (side, measure) -> {
          double own = measure.meanOf(known.of(fixture.entry(side).team()));
          return Double.isNaN(own)
              ? measure.meanOf(PlayedMatch.sidesOf(fixture.relevant(known)))
              : own;
        },
        0);
  }

  private Forecast dixonColes(Fixture fixture, History known) {
    return Forecast.of(
        (side, measure) -> book.of(measure, fixture, known).expected(fixture, side),
        book.of(Statistic.GOALS, fixture, known).rho());
  }
}
