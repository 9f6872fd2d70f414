package dev.touchline.forecast;

import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.match.Side;
import dev.touchline.numeric.EnumVector;
import dev.touchline.teamwork.OutcomeWeights;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;

/** One method of forecasting. It keeps its latest ratings, so it serves one thread at a time. */
public final class Forecaster {
  /** An eleven's passing value is shrunk as if by this many average matches. */
  private static final double IMAGINED_MATCHES = 2;

  private final ForecastMethod method;
  private final ForecastModel model;
  private final MatchFigures figures;
  private final RatingCache plain;
  private final RatingCache levelled;

  /** What one fixture's figures are forecast from: a first guess, and predictors to correct it. */
  interface Inputs {
    /** The log of the first guess. */
    double offset(Side side, Statistic figure);

    EnumVector<Predictor> predictors(Side side, Statistic figure);

    default double rho() {
      return 0;
    }
  }

  public Forecaster(ForecastMethod method, ForecastModel model, MatchFigures figures) {
    this.method = method;
    this.model = model;
    this.figures = figures;
    plain = new RatingCache(model.ratings(), figures, false);
    levelled = new RatingCache(model.ratings(), figures, true);
  }

  /** From what is known on one matchday. Without events, {@code combined} is Dixon and Coles's. */
  public Forecast forecast(Fixture fixture, Lineups lineups) {
    History known = lineups.known();
    if (method == ForecastMethod.TEAM_AVERAGE) {
      return teamAverage(fixture, known);
    }
    return inputs(fixture, lineups).map(this::weighted).orElseGet(() -> dixonColes(fixture, known));
  }

  Optional<Inputs> inputs(Fixture fixture, Lineups lineups) {
    return switch (method) {
      case TEAM_AVERAGE, DIXON_COLES -> Optional.empty();
      case INDIVIDUAL, PAIRS -> Optional.of(byPassingValue(fixture, lineups));
      case PI_RATINGS -> Optional.of(byPiRatings(fixture, lineups.known()));
      case COMBINED -> CombinedInputs.of(fixture, lineups, levelled);
    };
  }

  private Forecast weighted(Inputs inputs) {
    return Forecast.of(
        (side, figure) ->
            Math.exp(
                inputs.offset(side, figure)
                    + inputs.predictors(side, figure).dot(model.weightsOf(method, figure))),
        inputs.rho());
  }

  private Forecast teamAverage(Fixture fixture, History known) {
    return Forecast.of(
        (side, figure) -> {
          double own = Statistic.mean(of(figure, known.of(fixture.entry(side).team())));
          return Double.isNaN(own) ? Math.exp(level(figure, fixture, known)) : own;
        },
        0);
  }

  private Forecast dixonColes(Fixture fixture, History known) {
    return Forecast.of(
        (side, figure) -> plain.of(figure, fixture, known).expected(fixture, side),
        plain.of(Statistic.GOALS, fixture, known).rho());
  }

  /** The paper's third experiment, whose predictor it does not state. */
  private Inputs byPassingValue(Fixture fixture, Lineups lineups) {
    OutcomeWeights weights = lineups.weights(fixture.competition());
    double usual =
        PlayedMatch.sidesOf(fixture.relevant(lineups.known())).stream()
            .filter(match -> match.sheet().hasEvents())
            .mapToDouble(match -> weights.valueOf(match.play().totals().linkedPasses()))
            .average()
            .orElse(0);
    EnumVector<Side> values =
        EnumVector.of(
            List.of(Side.values()), side -> passingValue(fixture.entry(side), lineups, usual));
    return aroundTheMean(
        fixture,
        lineups.known(),
        (side, predictors) ->
            predictors
                .set(Predictor.PASSING_VALUE, values.get(side))
                .set(Predictor.THEIR_PASSING_VALUE, values.get(side.opponent())));
  }

  private double passingValue(Fixture.Entry entry, Lineups lineups, double usual) {
    long matches =
        lineups.known().latestSeasonOf(entry.team()).stream()
            .filter(match -> match.sheet().hasEvents())
            .count();
    if (usual <= 0 || matches == 0 || entry.eleven().isEmpty()) {
      return 0;
    }
    boolean pairs = method == ForecastMethod.PAIRS;
    double value =
        lineups
            .valuation(entry.team())
            .by(pairs ? Objective.PAIRS : Objective.INDIVIDUAL, entry.eleven(), 0)
            .of(entry.eleven());
    // Centralities count each pass at both its ends.
    return Math.log(
        (value / (pairs ? 1 : 2) / usual + IMAGINED_MATCHES) / (matches + IMAGINED_MATCHES));
  }

  private Inputs byPiRatings(Fixture fixture, History known) {
    double margin =
        new PiRatings(fixture.relevant(known))
            .margin(fixture.home().team(), fixture.away().team(), fixture.neutral());
    return aroundTheMean(
        fixture,
        known,
        (side, predictors) ->
            predictors.set(Predictor.PI_MARGIN, side == Side.HOME ? margin : -margin));
  }

  /** The competition's mean, corrected by the venue and by a method's own predictors. */
  private Inputs aroundTheMean(
      Fixture fixture, History known, BiConsumer<Side, EnumVector<Predictor>> own) {
    Map<Statistic, Double> levels = new EnumMap<>(Statistic.class);
    return new Inputs() {
      @Override
      public double offset(Side side, Statistic figure) {
        return levels.computeIfAbsent(figure, key -> level(figure, fixture, known));
      }

      @Override
      public EnumVector<Predictor> predictors(Side side, Statistic figure) {
        EnumVector<Predictor> predictors = new EnumVector<>(Predictor.ALL);
        predictors.set(Predictor.CONSTANT, 1);
        predictors.set(Predictor.VENUE, fixture.venue(side));
        own.accept(side, predictors);
        return predictors;
      }
    };
  }

  private double level(Statistic figure, Fixture fixture, History known) {
    return figure.level(of(figure, PlayedMatch.sidesOf(fixture.relevant(known))));
  }

  private DoubleStream of(Statistic figure, List<TeamMatch> matches) {
    return matches.stream().mapToDouble(match -> figure.of(match, figures));
  }
}
