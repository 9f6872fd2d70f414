package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.history.Season;
import dev.touchline.history.Stage;
import dev.touchline.history.Standing;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A season's table, or a tournament's groups and rounds. */
final class LeagueTables {
  private final Study study;
  private final List<TeamHabits> habits;

  LeagueTables(Study study, List<TeamHabits> habits) {
    this.study = study;
    this.habits = habits;
  }

  /** Stages are told from the whole season, whatever part of it is in scope. */
  List<Section> sections() {
    List<Season> seasons = study.seasons();
    List<Stage> stages =
        Stage.of(
            study.baseline().matches().stream()
                .filter(match -> seasons.contains(Season.of(match)))
                .toList());
    String inferred =
        stages.stream().anyMatch(Stage::inferred)
            ? "The files name no stages, so these are worked out from who played whom."
            : "";
    return List.of(
        Section.of("Table", "", tables(stages, Stage.Kind.LEAGUE)),
        Section.of("Knock-out", inferred, List.of(rounds(stages))),
        Section.of("Groups", inferred, tables(stages, Stage.Kind.GROUP)));
  }

  private List<Listing> tables(List<Stage> stages, Stage.Kind kind) {
    return stages.stream()
        .filter(stage -> stage.kind() == kind)
        .map(stage -> table(stage, stage.matches().stream().filter(study.scope()::spans).toList()))
        .toList();
  }

  private Listing table(Stage stage, List<MatchSheet> matches) {
    boolean league = stage.kind() == Stage.Kind.LEAGUE;
    boolean tracked = matches.stream().anyMatch(MatchSheet::hasTracking);
    List<Standing> lines = Standing.table(matches, study.scope());
    Table.Builder<Standing> table =
        Table.of(lines).column("Team", line -> study.names().of(line.team()));
    if (league) {
      table
          .column(
              tracked ? "Without the ball" : "Usual shape",
              line -> usual(line.team(), TeamHabits::main))
          .column(
              "With the ball",
              line -> tracked ? usual(line.team(), team -> team.usual(Phase.IN)) : "");
    }
    if (lines.stream().anyMatch(line -> line.played() > 0)) {
      table
          .column("P", Standing::played)
          .column("W", Standing::won)
          .column("D", Standing::drawn)
          .column("L", Standing::lost)
          .column("For", Standing::scored)
          .column("Against", Standing::conceded)
          .column("Points", Standing::points);
    }
    return new Listing(
            league ? "standings" : Words.slug(stage.name()),
            stage.name(),
            leftOut(matches),
            league ? Width.FULL : Width.HALF,
            table.build())
        .linking("Team", lines.stream().map(Standing::team).toList());
  }

  /** The last round first. */
  private Listing rounds(List<Stage> stages) {
    record Tie(String round, MatchSheet match) {}
    List<Tie> ties = new ArrayList<>();
    for (Stage stage : stages) {
      if (stage.kind() == Stage.Kind.KNOCK_OUT) {
        ties.addAll(
            0,
            stage.matches().stream()
                .filter(study.scope()::spans)
                .map(match -> new Tie(stage.name(), match))
                .toList());
      }
    }
    Table table =
        Table.of(ties)
            .column("Round", Tie::round)
            .column("Match", tie -> Words.result(tie.match))
            .column("Date", tie -> Words.date(tie.match))
            .build();
    return new Listing("rounds", "", "", Width.FULL, table)
        .linking("Match", ties.stream().map(tie -> tie.match.id()).toList());
  }

  private static String leftOut(List<MatchSheet> matches) {
    long unfinished =
        matches.stream()
            .filter(match -> match.score() == null || !match.details().finished())
            .count();
    return unfinished == 0
        ? ""
        : "Leaves out " + Words.count(unfinished, "match") + " without a result.";
  }

  private String usual(TeamId team, Function<TeamHabits, Optional<UsualShape>> shape) {
    return habits.stream()
        .filter(one -> one.team().equals(team))
        .flatMap(one -> shape.apply(one).stream())
        .map(usual -> Words.shape(usual.formation()))
        .findFirst()
        .orElse("");
  }
}
