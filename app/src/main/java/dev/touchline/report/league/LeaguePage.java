package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.MatchList;
import dev.touchline.report.common.Results;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The front page of a workspace. */
public final class LeaguePage {
  private static final int MOST_COMPETITIONS_NAMED = 2;

  private LeaguePage() {}

  public static Page of(Study study) {
    List<MatchSheet> matches = study.matches();
    List<Results> table = standings(study);
    List<TeamHabits> habits = study.formations().habits(matches);
    MatchList list = new MatchList(study, matches);
    return new Page(
        "League report",
        title(matches),
        Words.dates(matches),
        Sources.of(study, matches),
        List.of(),
        List.of(
            Section.opening(facts(study, table), list.notice()),
            Section.of("Teams", "", List.of(teams(study, table, habits))),
            LeagueShapes.section(study),
            LeagueDefending.section(study),
            LeagueTeamwork.section(study),
            list.section()));
  }

  private static String title(List<MatchSheet> matches) {
    List<String> names =
        matches.stream()
            .map(MatchSheet::competition)
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    return names.isEmpty() || names.size() > MOST_COMPETITIONS_NAMED
        ? "All matches"
        : Words.list(names);
  }

  private static List<Results> standings(Study study) {
    return study.names().teams().stream()
        .map(team -> Results.of(team, study.matches()))
        .sorted(
            Comparator.comparingInt((Results team) -> -team.points())
                .thenComparingInt(team -> team.conceded() - team.scored())
                .thenComparingInt(team -> -team.scored()))
        .toList();
  }

  private static Facts facts(Study study, List<Results> table) {
    List<MatchSheet> matches = study.matches();
    List<Fact> facts = new ArrayList<>();
    add(facts, matches.size(), "Matches");
    add(facts, table.size(), "Teams");
    add(facts, table.stream().mapToInt(Results::scored).sum(), "Goals");
    add(facts, MatchSheet.withTracking(matches).size(), "With tracking");
    add(facts, MatchSheet.withEvents(matches).size(), "With events");
    add(facts, study.formations().observations(matches).size(), "Shapes measured");
    return new Facts(facts);
  }

  private static void add(List<Fact> facts, int count, String meaning) {
    if (count > 0) {
      facts.add(new Fact(Words.whole(count), meaning));
    }
  }

  private static Listing teams(Study study, List<Results> teams, List<TeamHabits> habits) {
    Table.Builder<Results> table =
        Table.of(teams)
            .column("Team", team -> study.names().of(team.team()))
            .column("Without the ball", team -> usual(habits, team.team(), Phase.OUT))
            .column("With the ball", team -> usual(habits, team.team(), Phase.IN))
            .column("Played", Results::played);
    if (teams.stream().anyMatch(Results::hasScores)) {
      table
          .column("Won", Results::won)
          .column("Drawn", Results::drawn)
          .column("Lost", Results::lost)
          .column("For", Results::scored)
          .column("Against", Results::conceded)
          .column("Points", Results::points);
    }
    return new Listing("standings", "", "", Width.FULL, table.build())
        .linking("Team", teams.stream().map(Results::team).toList());
  }

  private static String usual(List<TeamHabits> habits, TeamId team, Phase phase) {
    return habits.stream()
        .filter(one -> one.team().equals(team))
        .flatMap(one -> one.usual(phase).stream())
        .map(UsualShape::formation)
        .findFirst()
        .orElse("");
  }
}
