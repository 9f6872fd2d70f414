package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.MatchList;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One season of one competition. */
public final class LeaguePage {
  private LeaguePage() {}

  public static Page of(Study study) {
    List<MatchSheet> matches = study.matches();
    MatchList list = new MatchList(study, matches);
    Season season = study.seasons().get(0);
    List<TeamHabits> habits = TeamByTeam.rows(study, study.formations()::habits, TeamHabits::team);
    List<Section> sections = new ArrayList<>();
    sections.add(Section.opening(facts(study), list.notice()));
    sections.addAll(new LeagueTables(study, habits).sections());
    sections.add(new LeaguePlayers(study).section());
    sections.add(new LeagueStyles(study).section());
    sections.add(LeagueShapes.section(study, habits));
    sections.add(LeagueDefending.section(study));
    sections.add(LeagueTeamwork.section(study));
    sections.add(list.section());
    return new Page(
        season.competition().isTournament() ? "Tournament report" : "League report",
        season.title(),
        Words.dotted(Words.dates(matches), Words.limits(study.scope())),
        Sources.of(study, matches),
        List.of(),
        sections);
  }

  private static Facts facts(Study study) {
    List<MatchSheet> matches = study.matches();
    int goals =
        matches.stream()
            .flatMap(match -> Stream.ofNullable(match.score()))
            .mapToInt(score -> score.home() + score.away())
            .sum();
    List<Fact> facts = new ArrayList<>();
    add(facts, matches.size(), "Matches");
    add(facts, study.teams().size(), "Teams");
    add(facts, goals, "Goals");
    if (matches.stream().anyMatch(MatchSheet::hasTracking)) {
      add(facts, MatchSheet.withTracking(matches).size(), "With tracking");
      add(facts, MatchSheet.withEvents(matches).size(), "With events");
    }
    return new Facts(facts);
  }

  private static void add(List<Fact> facts, int count, String meaning) {
    if (count > 0) {
      facts.add(new Fact(Words.whole(count), meaning));
    }
  }
}
