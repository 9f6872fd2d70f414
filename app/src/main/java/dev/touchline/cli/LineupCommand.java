package dev.touchline.cli;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Recruits;
import dev.touchline.analysis.Study;
import dev.touchline.lineup.Advice;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.results.LineupResults;
import dev.touchline.results.TeamworkResults;
import dev.touchline.table.Table;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "lineup",
    description = "Pick the best eleven, weigh the alternatives, or predict the manager's.",
    footer = {"", "Example:", "  touchline lineup pick --team arsenal --formation 4-2-3-1"},
    subcommands = {
      LineupCommand.Pick.class,
      ShapeElevenCommand.class,
      LineupCommand.Alternatives.class,
      LineupCommand.Swaps.class,
      LineupCommand.Changes.class,
      LineupCommand.Positions.class,
      LineupCommand.Links.class,
      LineupCommand.Predict.class,
      SubstitutionsCommand.class,
    })
final class LineupCommand {
  private static final int NAMED_ABSENTEES = 6;

  private static void sayWhoIsOut(List<Absentee> absentees, PrintWriter err) {
    if (!absentees.isEmpty()) {
      err.println(
          absentees.stream()
              .sorted(Comparator.comparing(out -> out.cause() == Absentee.Cause.NOT_IN_SQUADS))
              .limit(NAMED_ABSENTEES)
              .map(out -> out.player().name() + " (" + out.reason() + ")")
              .collect(
                  joining(
                      ", ",
                      "Taken to be out: ",
                      absentees.size() > NAMED_ABSENTEES ? " and others." : ".")));
    }
  }

  /** A question about the best side under a brief. */
  abstract static class Selecting extends TableCommand {

    @Mixin BriefOptions options = new BriefOptions();

    abstract Table table(Study study, Selector selector);

    /** Finds the players that the command itself names, before the brief is made. */
    void findPlayers(Recruits recruits) {}

    @Override
    final Table table() {
      Study study = study(options.scope());
      Recruits recruits = new Recruits(study, study.team().orElseThrow());
      findPlayers(recruits);
      Selector selector = study.lineups().selector(options.brief(this, study, recruits));
      sayWhoIsOut(selector.absent(), err());
      return table(study, selector);
    }
  }

  @Command(
      name = "pick",
      description =
          "The best eleven, its gain over the usual side, and the reason for each surprise.",
      footer = {
        "",
        "Example:",
        "  touchline lineup pick --team arsenal --formation 4-3-3 --unavailable ozil,xhaka"
      })
  static final class Pick extends Selecting {
    @Override
    Table table(Study study, Selector selector) {
      Advice advice = selector.advice();
      err().println(advice.verdict());
      return LineupResults.side(advice);
    }
  }

  @Command(
      name = "alternatives",
      description = "The best elevens in order, or ranked by their forecast against an opponent.",
      footer = {
        "",
        "Example:",
        "  touchline lineup alternatives --team arsenal --opponent chelsea --venue away"
      })
  static final class Alternatives extends Selecting {
    @Option(
        names = "--top",
        paramLabel = "N",
        description = "How many sides, up to 1000 (default: 10).")
    private int top = 10;

    @Override
    Table table(Study study, Selector selector) {
      List<Lineup> sides = selector.best(top);
      return selector.brief().opponent() == null
          ? LineupResults.CHANGES.of(sides)
          : LineupResults.OPTIONS.of(
              study.forecasts().against(selector.brief(), sides, options.venue(study)));
    }
  }

  @Command(
      name = "swaps",
      description = "What each one-for-one change to the best eleven costs, cheapest first.",
      footer = {"", "Example:", "  touchline lineup swaps --team arsenal --formation 3-4-2-1"})
  static final class Swaps extends Selecting {
    @Override
    Table table(Study study, Selector selector) {
      return LineupResults.CHANGES.of(selector.swaps());
    }
  }

  @Command(
      name = "changes",
      description = "The best one or two changes to the manager's own side.",
      footer = {"", "Example:", "  touchline lineup changes --team arsenal"})
  static final class Changes extends Selecting {
    @Option(
        names = "--side",
        paramLabel = "PLAYER",
        split = ",",
        description = "Eleven players (default: the last starting side).")
    private List<String> side = new ArrayList<>();

    @Option(
        names = "--most",
        paramLabel = "N",
        converter = MatchOptions.Positive.class,
        description = "The most changes (default: 2).")
    private int most = 2;

    private List<PlayerId> eleven = List.of();

    @Override
    void findPlayers(Recruits recruits) {
      eleven = side.isEmpty() ? List.of() : recruits.eleven(side);
    }

    @Override
    Table table(Study study, Selector selector) {

      return LineupResults.CHANGES.of(
          selector.changesTo(
              eleven.isEmpty() ? study.lineups().lastSide(selector.brief().team()) : eleven, most));
    }
  }

  @Command(
      name = "positions",
      description = "The best eleven's positions, weakest first, and the cover for each.",
      footer = {"", "Example:", "  touchline lineup positions --team arsenal --formation 4-2-3-1"})
  static final class Positions extends Selecting {
    @Override
    Table table(Study study, Selector selector) {
      return LineupResults.POSITIONS.of(selector.standings(), study.names());
    }
  }

  @Command(
      name = "links",
      description =
          "The best eleven's pairs, from the furthest below what is typical for their places.",
      footer = {"", "Example:", "  touchline lineup links --team arsenal"})
  static final class Links extends Selecting {
    @Override
    Table table(Study study, Selector selector) {
      return TeamworkResults.CHEMISTRY.columns().of(selector.links(), study.names());
    }
  }

  @Command(
      name = "predict",
      description = "Each player's chance of starting the next match, the likeliest side first.",
      footer = {"", "Example:", "  touchline lineup predict --team chelsea --unavailable hazard"})
  static final class Predict extends TableCommand {
    @Option(names = "--team", paramLabel = "TEAM", required = true, description = "By id or name.")
    private String team = "";

    @Option(
        names = "--unavailable",
        paramLabel = "PLAYER",
        split = ",",
        description = "Players who are out.")
    private List<String> unavailable = new ArrayList<>();

    @Option(
        names = "--squad",
        paramLabel = "PLAYER",
        split = ",",
        description = "The match-day squad, once it is named.")
    private List<String> squad = new ArrayList<>();

    @Option(
        names = "--date",
        paramLabel = "YYYY-MM-DD",
        description = "The day of the match (default: a week after the last).")
    private @Nullable LocalDate date;

    @Mixin private SeasonOptions options = new SeasonOptions();

    @Override
    Table table() {
      Study study = study(options.scope().withTeam(team));
      TeamId id = study.team().orElseThrow();
      Instant kickOff = date == null ? null : date.atTime(12, 0).toInstant(ZoneOffset.UTC);
      Prediction prediction =
          study
              .lineups()
              .predict(
                  id,
                  study.names().players(squad, id),
                  Set.copyOf(study.names().players(unavailable, id)),
                  kickOff);
      sayWhoIsOut(prediction.leftOut(), err());
      err().println("The likeliest side is a " + prediction.side().formation().name() + ".");
      return LineupResults.prediction(prediction, study.names());
    }
  }
}
