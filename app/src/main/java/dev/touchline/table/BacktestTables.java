package dev.touchline.table;

import dev.touchline.backtest.AlignmentSearch;
import dev.touchline.backtest.ForecastBacktest;
import dev.touchline.backtest.LineupBacktest;
import dev.touchline.backtest.ObjectiveComparison;
import dev.touchline.backtest.Reliability;
import dev.touchline.backtest.ScoredForecast;
import dev.touchline.history.Team;
import dev.touchline.teamwork.chemistry.ChemistryCheck;
import java.util.List;

/** Tables about what each method is worth. */
public final class BacktestTables {
  private BacktestTables() {}

  public static Table guesses(List<LineupBacktest.Guess> guesses) {
    Table.Builder<LineupBacktest.Guess> table =
        Table.of(guesses)
            .column("match_id", guess -> guess.match().id())
            .column("team_id", guess -> guess.team().id())
            .column("method", LineupBacktest.Guess::method)
            .column("player_ids", guess -> TeamColumns.ids(guess.players()))
            .column("wrong", LineupBacktest.Guess::wrong);
    return TeamColumns.withTeam(table, LineupBacktest.Guess::team);
  }

  public static Table lineups(List<LineupBacktest.Summary> summaries) {
    return Table.of(summaries)
        .column("method", LineupBacktest.Summary::method)
        .column("pool", LineupBacktest.Summary::pool)
        .column("basis", LineupBacktest.Summary::basis)
        .column("cases", LineupBacktest.Summary::cases)
        .estimate("wrong", 2, LineupBacktest.Summary::wrong)
        .number("all_right", 3, LineupBacktest.Summary::exact)
        .build();
  }

  public static Table calls(List<ScoredForecast> calls) {
    Table.Builder<ScoredForecast> table =
        Table.of(calls)
            .column("match_id", row -> row.match().sheet().id())
            .column("team_id", row -> row.match().team().id())
            .column("method", ScoredForecast::method);
    return TeamColumns.withTeam(
        LineupTables.withOutlook(table, row -> row.outlook()), row -> Team.of(row.match().team()));
  }

  public static Table forecasts(List<ForecastBacktest.Summary> summaries) {
    return Table.of(summaries)
        .column("method", ForecastBacktest.Summary::method)
        .column("basis", ForecastBacktest.Summary::basis)
        .column("score", ForecastBacktest.Summary::score)
        .column("matches", ForecastBacktest.Summary::matches)
        .estimate("value", 4, ForecastBacktest.Summary::value)
        .build();
  }

  public static Table reliability(List<Reliability> bands) {
    return Table.of(bands)
        .number("from", 1, Reliability::from)
        .number("to", 1, Reliability::to)
        .column("cases", Reliability::cases)
        .number("stated", 3, Reliability::stated)
        .estimate("observed", 3, Reliability::observed)
        .build();
  }

  public static Table alignment(List<AlignmentSearch.Result> results) {
    return Table.of(results)
        .column("beta", row -> Double.isNaN(row.beta()) ? "best so far" : row.beta())
        .column("cases", AlignmentSearch.Result::cases)
        .estimate("wrong", 3, AlignmentSearch.Result::wrong)
        .column("sides_changed", AlignmentSearch.Result::changed)
        .build();
  }

  public static Table objectives(List<ObjectiveComparison.Result> results) {
    return Table.of(results)
        .column("objective", ObjectiveComparison.Result::objective)
        .column("basis", ObjectiveComparison.Result::basis)
        .column("cases", ObjectiveComparison.Result::cases)
        .estimate("wrong", 2, ObjectiveComparison.Result::wrong)
        .estimate("r_goals", 2, ObjectiveComparison.Result::goals)
        .estimate("r_surprise", 2, ObjectiveComparison.Result::surprise)
        .build();
  }

  public static Table gains(List<ForecastBacktest.Gain> gains) {
    return Table.of(gains)
        .column("score", ForecastBacktest.Gain::score)
        .number("without_elevens", 4, ForecastBacktest.Gain::without)
        .number("with_elevens", 4, ForecastBacktest.Gain::with)
        .estimate("gain", 4, ForecastBacktest.Gain::gain)
        .build();
  }

  public static Table chemistry(List<ChemistryCheck.Result> results) {
    return Table.of(results)
        .column("trial", ChemistryCheck.Result::trial)
        .column("guess", ChemistryCheck.Result::guess)
        .column("pairs", ChemistryCheck.Result::pairs)
        .number("rmse", 4, ChemistryCheck.Result::rmse)
        .estimate("gain", 2, ChemistryCheck.Result::gain)
        .build();
  }
}
