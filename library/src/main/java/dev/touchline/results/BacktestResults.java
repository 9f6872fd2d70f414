package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.backtest.AlignmentSearch;
import dev.touchline.backtest.BacktestMode;
import dev.touchline.backtest.ForecastBacktest;
import dev.touchline.backtest.KnownElevens;
import dev.touchline.backtest.LineupBacktest;
import dev.touchline.backtest.LineupMethod;
import dev.touchline.backtest.ObjectiveComparison;
import dev.touchline.backtest.Reliability;
import dev.touchline.backtest.ScoredForecast;
import dev.touchline.backtest.SelectionBacktest;
import dev.touchline.backtest.WalkForward;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.match.RefusedException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiFunction;

/** What each method is worth, using only matches that kicked off earlier. */
public final class BacktestResults {
  public static final Setting<Pool> POOL =
      Setting.choice(
          "--pool",
          Pool.class,
          Pool.SQUAD,
          "The match's starters and bench, or everyone in the team's earlier squads.");
  public static final Setting<LineupMethod> LINEUP_METHOD =
      Setting.choice("--method", LineupMethod.class, null, "Only this method.");
  public static final Setting<ForecastMethod> FORECAST_METHOD =
      Setting.choice("--method", ForecastMethod.class, null, "Only this method.");
  public static final Setting<KnownElevens> KNOWN_ELEVENS =
      Setting.choice(
          "--elevens",
          KnownElevens.class,
          KnownElevens.ACTUAL,
          "Whether forecasts know the real starters, the likeliest, or none.");
  public static final Setting<Boolean> IN_SAMPLE =
      Setting.flag("--in-sample", "Fit on every match, the one tested included. This flatters.");
  public static final Setting<Integer> SKIP =
      Setting.count(
          "--skip", 0, 0, "Leave each competition's first N matches out, but learn from them.");

  private static final Columns<Reliability> RELIABILITY =
      new Columns<Reliability>()
          .number("from", 1, "a band of stated chances", Reliability::from)
          .number("to", 1, "", Reliability::to)
          .count("cases", "", Reliability::cases)
          .number("stated", 3, "", Reliability::stated)
          .estimate("observed", 3, "", Reliability::observed);

  public static final Result<LineupBacktest.Summary> LINEUPS =
      replay(
              "backtest lineups",
              "How many of the manager's starters each method misses.",
              (study, request) -> lineups(study, request, LineupBacktest::summaries),
              new Columns<LineupBacktest.Summary>()
                  .text("method", "", LineupBacktest.Summary::method)
                  .text("pool", "", LineupBacktest.Summary::pool)
                  .text("basis", "", LineupBacktest.Summary::basis)
                  .count("cases", "", LineupBacktest.Summary::cases)
                  .estimate("wrong", 2, "starters missed", LineupBacktest.Summary::wrong)
                  .number("all_right", 3, "share of sides", LineupBacktest.Summary::exact))
          .with(POOL, LINEUP_METHOD, IN_SAMPLE);

  public static final Result<LineupBacktest.Guess> LINEUP_ROWS =
      replay(
              "backtest lineups --rows",
              "Every pick instead of the summary.",
              (study, request) -> lineups(study, request, LineupBacktest::guesses),
              new Columns<LineupBacktest.Guess>()
                  .matchId(guess -> guess.match().id())
                  .teamId(guess -> guess.team().id())
                  .text("method", "", LineupBacktest.Guess::method)
                  .playerIds(LineupBacktest.Guess::players)
                  .count("wrong", "starters missed", LineupBacktest.Guess::wrong)
                  .teamName()
                  .vendor())
          .with(POOL, LINEUP_METHOD, IN_SAMPLE);

  public static final Result<Reliability> LINEUP_RELIABILITY =
      replay(
              "backtest lineups --reliability",
              "Stated chances of starting against what happened.",
              (study, request) -> {
                if (request.find(LINEUP_METHOD).orElse(LineupMethod.PREDICTED)
                    != LineupMethod.PREDICTED) {
                  throw new RefusedException("Only the predicted method states chances.");
                }
                return new LineupBacktest(matches(study, request), request.get(POOL)).reliability();
              },
              RELIABILITY)
          .with(POOL, LINEUP_METHOD);

  public static final Result<ForecastBacktest.Summary> FORECASTS =
      replay(
              "backtest forecasts",
              "How well each method forecasts results, passes, shots and goals.",
              (study, request) -> forecasts(study, request).summaries(forecastMethods(request)),
              new Columns<ForecastBacktest.Summary>()
                  .text("method", "", ForecastBacktest.Summary::method)
                  .text("basis", "", ForecastBacktest.Summary::basis)
                  .text("score", "", ForecastBacktest.Summary::score)
                  .count("matches", "", ForecastBacktest.Summary::matches)
                  .estimate("value", 4, "", ForecastBacktest.Summary::value))
          .with(FORECAST_METHOD, KNOWN_ELEVENS, SKIP, IN_SAMPLE);

  public static final Result<ScoredForecast> FORECAST_ROWS =
      replay(
              "backtest forecasts --rows",
              "A row per team and match instead of the summary.",
              (study, request) -> forecasts(study, request).forecasts(forecastMethods(request)),
              new Columns<ScoredForecast>()
                  .matchId(row -> row.match().sheet().id())
                  .teamId(row -> row.match().team().id())
                  .text("method", "", ScoredForecast::method)
                  .and(ScoredForecast::outlook, LineupResults.OUTLOOK)
                  .teamName()
                  .vendor())
          .with(FORECAST_METHOD, KNOWN_ELEVENS, SKIP, IN_SAMPLE);

  public static final Result<Reliability> FORECAST_RELIABILITY =
      replay(
              "backtest forecasts --reliability",
              "Stated chances of results against what happened.",
              (study, request) ->
                  forecasts(study, request)
                      .reliability(request.find(FORECAST_METHOD).orElse(ForecastMethod.COMBINED)),
              RELIABILITY)
          .with(FORECAST_METHOD, KNOWN_ELEVENS, SKIP, IN_SAMPLE);

  public static final Result<ForecastBacktest.Gain> ELEVENS =
      replay(
              "backtest elevens",
              "What knowing the two elevens adds to the combined forecast.",
              (study, request) -> forecasts(study, request).gainFromElevens(),
              new Columns<ForecastBacktest.Gain>()
                  .text("score", "", ForecastBacktest.Gain::score)
                  .number("without_elevens", 4, "", ForecastBacktest.Gain::without)
                  .number("with_elevens", 4, "", ForecastBacktest.Gain::with)
                  .estimate("gain", 4, "", ForecastBacktest.Gain::gain))
          .with(KNOWN_ELEVENS, SKIP);

  public static final Result<SelectionBacktest.Summary> SELECTION =
      replay(
          "backtest selection",
          "Whether elevens that promised more than the usual one beat the forecast of chances.",
          (study, request) -> new SelectionBacktest(matches(study, request)).summaries(),
          new Columns<SelectionBacktest.Summary>()
              .text(
                  "predictor",
                  "the gain, a plain count, or a part of the gain",
                  SelectionBacktest.Summary::predictor)
              .count("matches", "", SelectionBacktest.Summary::matches)
              .estimate(
                  "r",
                  3,
                  "of its home less away figure with the surprise in xG difference",
                  SelectionBacktest.Summary::correlation)
              .estimate(
                  "realised",
                  2,
                  "xG for each goal promised, or for each regular starter",
                  SelectionBacktest.Summary::realised));

  public static final Result<SelectionBacktest.Gain> SELECTION_ROWS =
      replay(
          "backtest selection --rows",
          "A row per team and match instead of the summary.",
          (study, request) -> new SelectionBacktest(matches(study, request)).gains(),
          new Columns<SelectionBacktest.Gain>()
              .matchId(row -> row.match().sheet().id())
              .teamId(row -> row.match().team().id())
              .number(
                  "gain",
                  3,
                  "goal difference that the real eleven was expected to add to the team's usual one",
                  SelectionBacktest.Gain::gain)
              .count(
                  "regulars",
                  "of the eleven who had started most",
                  SelectionBacktest.Gain::regulars)
              .teamName()
              .vendor());

  public static final Result<ObjectiveComparison.Result> OBJECTIVES =
      replay(
              "backtest objectives",
              "Each selection objective against the managers' sides, goals and results.",
              (study, request) ->
                  ObjectiveComparison.run(
                      matches(study, request),
                      study.forecasts().model(),
                      study.teamwork()::chemistryOf),
              new Columns<ObjectiveComparison.Result>()
                  .text("objective", "", ObjectiveComparison.Result::objective)
                  .text("basis", "", ObjectiveComparison.Result::basis)
                  .count("cases", "", ObjectiveComparison.Result::cases)
                  .estimate("wrong", 2, "starters missed", ObjectiveComparison.Result::wrong)
                  .estimate("r_goals", 2, "", ObjectiveComparison.Result::goals)
                  .estimate("r_surprise", 2, "", ObjectiveComparison.Result::surprise))
          .with(IN_SAMPLE);

  public static final Result<AlignmentSearch.Result> ALIGNMENT =
      replay(
              "backtest alignment",
              "The pair model at each weight of interactional alignment, and at the best so far.",
              (study, request) -> AlignmentSearch.run(matches(study, request), request.get(POOL)),
              new Columns<AlignmentSearch.Result>()
                  .text(
                      "beta",
                      "",
                      row ->
                          Double.isNaN(row.beta())
                              ? "best so far"
                              : BigDecimal.valueOf(row.beta()).stripTrailingZeros().toPlainString())
                  .count("cases", "", AlignmentSearch.Result::cases)
                  .estimate("wrong", 3, "starters missed", AlignmentSearch.Result::wrong)
                  .count("sides_changed", "", AlignmentSearch.Result::changed))
          .with(POOL);

  static final List<Result<?>> ALL =
      List.of(
          LINEUPS,
          LINEUP_ROWS,
          LINEUP_RELIABILITY,
          FORECASTS,
          FORECAST_ROWS,
          FORECAST_RELIABILITY,
          ELEVENS,
          SELECTION,
          SELECTION_ROWS,
          OBJECTIVES,
          ALIGNMENT);

  private BacktestResults() {}

  /** A replay of the matches, which says what it had to leave out. */
  static <R> Result<R> replay(
      String name,
      String description,
      BiFunction<Study, Request, List<R>> rows,
      Columns<R> columns) {
    return Result.of(
        name,
        description,
        Needs.NOTHING,
        (study, request) -> {
          long undated = study.matches().stream().filter(match -> match.kickOff() == null).count();
          if (undated > 0) {
            request.remark(
                "Matches without a date cannot be put in order, and are left out: "
                    + undated
                    + ".");
          }
          List<R> found = rows.apply(study, request);
          if (found.isEmpty()) {
            request.remark(
                "Nothing to test: too few matches here have an earlier one to learn from.");
          }
          return found;
        },
        columns);
  }

  private static <R> List<R> lineups(
      Study study, Request request, BiFunction<LineupBacktest, List<LineupMethod>, List<R>> rows) {
    LineupBacktest backtest = new LineupBacktest(matches(study, request), request.get(POOL));
    return rows.apply(
        backtest, request.find(LINEUP_METHOD).map(List::of).orElseGet(backtest::methods));
  }

  private static ForecastBacktest forecasts(Study study, Request request) {
    return new ForecastBacktest(
        matches(study, request),
        study.forecasts().model(),
        request.get(KNOWN_ELEVENS),
        request.get(SKIP));
  }

  private static List<ForecastMethod> forecastMethods(Request request) {
    return request.find(FORECAST_METHOD).map(List::of).orElse(List.of(ForecastMethod.values()));
  }

  private static WalkForward matches(Study study, Request request) {
    return study
        .lineups()
        .replay(study, request.get(IN_SAMPLE) ? BacktestMode.IN_SAMPLE : BacktestMode.FORWARD);
  }
}
