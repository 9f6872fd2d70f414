package dev.touchline.report.team;

import dev.touchline.analysis.RouteAnalysis.TeamRoutes;
import dev.touchline.analysis.Study;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.history.Standing;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.MatchList;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Findings;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A team's pages: the short one for its next opponents, and the full one for analysts. */
public final class TeamPage {
  private static final int MOST_FINDINGS = 6;

  private final TeamSubject subject;
  private final List<Chapter> chapters = new ArrayList<>();

  /** Draws on the team's {@code last} matches, or on all if it has fewer. */
  public TeamPage(Study study, TeamId team, int last) {
    List<MatchSheet> all = study.matches().stream().filter(match -> match.involves(team)).toList();
    List<MatchSheet> matches = all.subList(Math.max(0, all.size() - last), all.size());
    subject = new TeamSubject(study, team, matches, new SquadLabels(team, all));
    Optional<TeamHabits> habits = subject.row(study.formations().habits(matches), TeamHabits::team);
    habits.ifPresent(
        tracked ->
            chapters.addAll(
                List.of(
                    new ShapeChapter(subject, tracked),
                    new PhaseChapter(subject, tracked),
                    new HabitChapter(tracked))));
    if (study.lineups().canPredict(team)) {
      chapters.add(
          new ElevenChapter(
              subject,
              habits.flatMap(tracked -> tracked.usual(Phase.OUT)).map(UsualShape::formation)));
    }
    subject
        .row(study.routes().byTeam(matches), TeamRoutes::team)
        .ifPresent(
            routes ->
                chapters.addAll(
                    List.of(new PassingChapter(subject), new ChanceChapter(subject, routes))));
    habits.ifPresent(
        tracked ->
            chapters.addAll(List.of(new WeaknessChapter(subject), new PressingChapter(subject))));
  }

  public Page opposition() {
    return page("Opposition report", chapters.stream().map(Chapter::section).toList());
  }

  public Page full() {
    return page(
        "Team report", chapters.stream().map(one -> one.section().with(one.detail())).toList());
  }

  private Page page(String kind, List<Section> body) {
    MatchList matches = new MatchList(subject.study(), subject.matches());
    List<Section> sections = new ArrayList<>();
    List<Finding> findings = findings();
    Part lead =
        findings.isEmpty()
            ? new Notice(List.of("There is too little play here to draw conclusions from."))
            : new Findings(findings);
    sections.add(Section.opening(matches.notice(), lead));
    sections.addAll(body);
    sections.add(matches.section());
    sections.add(Glossary.section(subject.matches()));
    return new Page(
        kind,
        subject.study().names().of(subject.team()),
        subtitle(),
        Sources.of(subject.study(), subject.matches()),
        List.of(),
        sections);
  }

  /** Each topic's best finding, then second bests, then background on topics not yet told. */
  private List<Finding> findings() {
    Map<Finding.Topic, Finding> best = new EnumMap<>(Finding.Topic.class);
    Map<Finding.Topic, Finding> background = new EnumMap<>(Finding.Topic.class);
    List<Finding> others = new ArrayList<>();
    for (Chapter chapter : chapters) {
      for (Finding finding : chapter.findings()) {
        if (best.putIfAbsent(finding.topic(), finding) != null) {
          others.add(finding);
        }
      }
      chapter.background().forEach(finding -> background.putIfAbsent(finding.topic(), finding));
    }
    background.keySet().removeAll(best.keySet());
    return Stream.of(best.values(), others, background.values())
        .flatMap(Collection::stream)
        .limit(MOST_FINDINGS)
        .sorted(Comparator.comparing(Finding::topic))
        .toList();
  }

  private String subtitle() {
    Standing results = Standing.of(subject.team(), subject.matches());
    String record =
        "Won %s, drawn %s, lost %s".formatted(results.won(), results.drawn(), results.lost());
    return Words.dotted(
        Words.count(subject.matches().size(), "match"),
        Words.dates(subject.matches()),
        results.played() > 0 ? record : "");
  }
}
