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
import java.util.function.BiFunction;

/** A season's table, or a tournament's groups and rounds. */
final class LeagueTables {
  private final Study study;
  private final List<TeamHabits> habits;

  LeagueTables(Study study) {
    this.study = study;
    habits = study.formations().habits(study.matches());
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
            ? "The files name no stages, so these are worked out from who played whom. "
            : "";
    return List.of(
        Section.of("Table", "", listings(stages, Stage.Kind.LEAGUE, this::table)),
        Section.of("Knock-out", "", listings(stages, Stage.Kind.KNOCK_OUT, this::round)),
        Section.of(
            "Groups",
            inferred
                + "Teams level on points are split by goal difference, goals, and then the match between them.",
            listings(stages, Stage.Kind.GROUP, this::table)));
  }

  private List<Listing> listings(
      List<Stage> stages, Stage.Kind kind, BiFunction<Stage, List<MatchSheet>, Listing> listing) {
    List<Listing> listings = new ArrayList<>();
    for (Stage stage : stages) {
      if (stage.kind() == kind) {
        listings.add(
            kind == Stage.Kind.KNOCK_OUT ? 0 : listings.size(),
            listing.apply(stage, stage.matches().stream().filter(study.scope()::spans).toList()));
      }
    }
    return listings;
  }

  private Listing table(Stage stage, List<MatchSheet> matches) {
    boolean league = stage.kind() == Stage.Kind.LEAGUE;
    List<Standing> lines = Standing.table(matches, study.scope());
    Table.Builder<Standing> table =
        Table.of(lines).column("Team", line -> study.names().of(line.team()));
    if (league) {
      table
          .column("Without the ball", line -> usual(line.team(), Phase.OUT))
          .column("With the ball", line -> usual(line.team(), Phase.IN));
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
            league ? "standings" : nameOf(stage),
            stage.name(),
            leftOut(matches),
            league ? Width.FULL : Width.HALF,
            table.build())
        .linking("Team", lines.stream().map(Standing::team).toList());
  }

  private Listing round(Stage stage, List<MatchSheet> matches) {
    Table table =
        Table.of(matches).column("Date", Words::date).column("Match", Words::result).build();
    return new Listing(nameOf(stage), stage.name(), "", Width.HALF, table)
        .linking("Match", matches.stream().map(MatchSheet::id).toList());
  }

  private static String nameOf(Stage stage) {
    return Words.slug("stage " + stage.name());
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

  private String usual(TeamId team, Phase phase) {
    return habits.stream()
        .filter(one -> one.team().equals(team))
        .flatMap(one -> one.usual(phase).stream())
        .map(UsualShape::formation)
        .findFirst()
        .orElse("");
  }
}
