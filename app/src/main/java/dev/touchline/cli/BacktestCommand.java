package dev.touchline.cli;

import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.backtest.AlignmentSearch;
import dev.touchline.backtest.BacktestMode;
import dev.touchline.backtest.ForecastBacktest;
import dev.touchline.backtest.LineupBacktest;
import dev.touchline.backtest.LineupMethod;
import dev.touchline.backtest.ObjectiveComparison;
import dev.touchline.backtest.StartReplay;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.table.BacktestTables;
import dev.touchline.table.Table;
import dev.touchline.teamwork.chemistry.ChemistryCheck;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "backtest",
    description =
        "Measure each method on the workspace, using only matches that kicked off earlier.",
    footer = {"", "Example:", "  touchline backtest lineups --pool known"},
    subcommands = {
      BacktestCommand.Lineups.class,
      BacktestCommand.Forecasts.class,
      BacktestCommand.Elevens.class,
      BacktestCommand.Objectives.class,
      BacktestCommand.Alignment.class,
      BacktestCommand.Chemistry.class,
    })
final class BacktestCommand {
  private static final String POOL =
      "squad (default): the match's starters and bench. known: everyone in the team's earlier squads.";
  private static final String IN_SAMPLE =
      "Fit on every match, the one tested included. This flatters.";
  private static final String SKIP =
      "Leave each competition's first N matches out, but learn from them.";

  /** A replay of the workspace, which says so when it has nothing to test. */
  abstract static class Replay extends TableCommand {
    abstract Table table(TeamworkAnalysis teamwork);

    @Override
    final Table table() {
      long undated =
          workspace().matches().stream().filter(match -> match.kickOff() == null).count();
      if (undated > 0) {
        err()
            .println(
                "Matches without a date cannot be put in order, and are left out: "
                    + undated
                    + ".");
      }
      Table table = table(new TeamworkAnalysis(workspace()));
      if (table.rowCount() == 0) {
        err().println("Nothing to test: too few matches here have an earlier one to learn from.");
      }
      return table;
    }

    static BacktestMode basis(boolean inSample) {
      return inSample ? BacktestMode.IN_SAMPLE : BacktestMode.FORWARD;
    }
  }

  @Command(
      name = "lineups",
      description = "How many of the manager's starters each method misses.",
      footer = {
        "",
        "Example:",
        "  touchline backtest lineups --method predicted --rows --format csv"
      })
  static final class Lineups extends Replay {
    @Option(names = "--pool", paramLabel = "POOL", description = POOL)
    private Pool pool = Pool.SQUAD;

    @Option(
        names = "--method",
        paramLabel = "METHOD",
        description = "Only previous, most_minutes, individual, pairs or predicted.")
    private @Nullable LineupMethod method;

    @Option(names = "--rows", description = "Every pick instead of the summary.")
    private boolean rows;

    @Option(
        names = "--reliability",
        description = "Stated chances of starting against what happened.")
    private boolean reliability;

    @Option(names = "--in-sample", description = IN_SAMPLE)
    private boolean inSample;

    @Override
    Table table(TeamworkAnalysis teamwork) {
      if (reliability) {
        if (rows || inSample || (method != null && method != LineupMethod.PREDICTED)) {
          throw wrongUsage(
              "--reliability is a table of its own, for the predicted method, forward in time.");
        }
        return BacktestTables.reliability(
            new StartReplay(teamwork.history().rounds(), pool).reliability());
      }
      LineupBacktest backtest = new LineupBacktest(teamwork.history(), pool, basis(inSample));
      List<LineupMethod> methods = method == null ? backtest.methods() : List.of(method);
      return rows
          ? BacktestTables.guesses(backtest.guesses(methods))
          : BacktestTables.lineups(backtest.summaries(methods));
    }
  }

  @Command(
      name = "forecasts",
      description = "How well each method forecasts results, passes, shots and goals.",
      footer = {"", "Example:", "  touchline backtest forecasts --skip 50"})
  static final class Forecasts extends Replay {
    @Option(
        names = "--method",
        paramLabel = "METHOD",
        description = "Only team_average, individual, pairs, dixon_coles or combined.")
    private @Nullable ForecastMethod method;

    @Option(names = "--rows", description = "A row per team and match instead of the summary.")
    private boolean rows;

    @Option(
        names = "--reliability",
        description = "Stated chances of results against what happened.")
    private boolean reliability;

    @Option(names = "--skip", paramLabel = "N", description = SKIP)
    private int skip;

    @Option(names = "--in-sample", description = IN_SAMPLE)
    private boolean inSample;

    @Override
    Table table(TeamworkAnalysis teamwork) {
      if (reliability && rows) {
        throw wrongUsage("Choose --rows or --reliability, not both.");
      }
      ForecastBacktest backtest = new ForecastBacktest(teamwork.history(), basis(inSample), skip);
      if (reliability) {
        return BacktestTables.reliability(
            backtest.reliability(method == null ? ForecastMethod.COMBINED : method));
      }
      List<ForecastMethod> methods =
          method == null ? List.of(ForecastMethod.values()) : List.of(method);
      return rows
          ? BacktestTables.calls(backtest.calls(methods))
          : BacktestTables.forecasts(backtest.summaries(methods));
    }
  }

  @Command(
      name = "elevens",
      description = "What knowing the two elevens' teamwork adds to the combined forecast.",
      footer = {"", "Example:", "  touchline backtest elevens --skip 50"})
  static final class Elevens extends Replay {
    @Option(names = "--skip", paramLabel = "N", description = SKIP)
    private int skip;

    @Override
    Table table(TeamworkAnalysis teamwork) {
      return BacktestTables.gains(
          new ForecastBacktest(teamwork.history(), BacktestMode.FORWARD, skip).gainFromElevens());
    }
  }

  @Command(
      name = "objectives",
      description = "Each selection objective against the managers' sides, goals and results.",
      footer = {"", "Example:", "  touchline backtest objectives"})
  static final class Objectives extends Replay {
    @Option(names = "--in-sample", description = IN_SAMPLE)
    private boolean inSample;

    @Override
    Table table(TeamworkAnalysis teamwork) {
      return BacktestTables.objectives(
          ObjectiveComparison.run(teamwork.history(), basis(inSample), teamwork.moves()));
    }
  }

  @Command(
      name = "alignment",
      description =
          "The pair model at each weight of interactional alignment, and at the best so far.",
      footer = {"", "Example:", "  touchline backtest alignment --pool known"})
  static final class Alignment extends Replay {
    @Option(names = "--pool", paramLabel = "POOL", description = POOL)
    private Pool pool = Pool.SQUAD;

    @Override
    Table table(TeamworkAnalysis teamwork) {
      return BacktestTables.alignment(AlignmentSearch.run(teamwork.history(), pool));
    }
  }

  @Command(
      name = "chemistry",
      description = "How well chemistry predicts unseen pairs, and one half-season from the other.",
      footer = {"", "Example:", "  touchline backtest chemistry"})
  static final class Chemistry extends Replay {
    @Override
    Table table(TeamworkAnalysis teamwork) {
      return BacktestTables.chemistry(ChemistryCheck.run(teamwork.history(), teamwork.moves()));
    }
  }
}
