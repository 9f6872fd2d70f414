package dev.touchline.report.team;

import dev.touchline.analysis.Once;
import dev.touchline.analysis.ProfileAnalysis;
import dev.touchline.analysis.Study;
import dev.touchline.finding.FindingEngine;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.history.Season;
import dev.touchline.history.Standing;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.AnalystNotes;
import dev.touchline.report.common.MatchList;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.report.page.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A team's pages: the one for its next opponents, and the same with more detail for analysts. The
 * first sheet stands alone, and each of its questions is then taken in turn.
 */
public final class TeamPage {
  private static final String HOW_TO_READ =
      "Each percentage is the chance that the team stays on that side of the norm over its next six matches. The norm is the mean of the competition's teams, and 1st is the highest value.";

  private final TeamSubject subject;
  private final List<Part> pageOne = new ArrayList<>();
  private final List<Chapter> chapters = new ArrayList<>();

  /**
   * Takes a study of one team.
   *
   * @param readers a study of the team that will play it, if the report is for one
   */
  public TeamPage(Study study, @Nullable Study readers) {
    TeamId team = study.team().orElseThrow();
    subject =
        new TeamSubject(
            study, team, study.matches(), new SquadLabels(team, study.baseline().matches()));
    Once<List<TeamHabits>> allHabits = new Once<>(() -> study.formations().habits(study.matches()));
    prepare(allHabits);
    FindingEngine engine = study.profiles().engine(study);
    TeamFigures figures = new TeamFigures(subject, engine.profile());
    Topics topics = new Topics(subject, engine, figures);
    Optional<ElevenChapter> eleven =
        study.lineups().canPredict(team)
            ? Optional.of(new ElevenChapter(subject))
            : Optional.empty();
    Optional<TeamHabits> habits = subject.row(allHabits.get(), TeamHabits::team);

    if (readers != null) {
      chapters.add(new ContestChapter(subject, readers));
    }
    addTopics(
        topics, habits.filter(any -> subject.matches().stream().anyMatch(MatchSheet::hasTracking)));
    if (subject.matches().stream().anyMatch(MatchSheet::hasEvents)) {
      chapters.add(new KeyPlayersChapter(subject));
    }
    eleven.ifPresent(chapters::add);
    habits.ifPresent(
        shapes ->
            chapters.addAll(List.of(new ShapeChapter(subject, shapes), new HabitChapter(shapes))));
    chapters.add(new RecentChapter(subject, figures));

    pageOne.add(notice());
    Optional<Figure> likely = eleven.map(ElevenChapter::likelyEleven);
    likely.ifPresent(pageOne::add);
    (likely.isPresent() ? List.of(new Terms(facts())) : Terms.inColumns(facts()))
        .forEach(terms -> pageOne.add(new Briefing(terms)));
    pageOne.addAll(topics.onPageOne());
    pageOne.add(new Footnote(HOW_TO_READ));
  }

  /**
   * Findings and selection share no results, so a second core can work out one of them. With
   * tracking both would wait for the same frames.
   */
  private void prepare(Once<List<TeamHabits>> habits) {
    Study study = subject.study();
    if (study.peers().stream().noneMatch(MatchSheet::hasTracking)) {
      Stream.<Runnable>of(
              () -> {
                study.profiles().engine(study);
                study.setPieces().in(subject.matches());
              },
              () -> {
                study.lineups().canPredict(subject.team());
                habits.get();
              })
          .parallel()
          .forEach(Runnable::run);
    }
  }

  /** The four questions, each followed by what tracking adds to it. */
  private void addTopics(Topics topics, Optional<TeamHabits> tracked) {
    chapters.add(topics.attack());
    chapters.add(topics.defence());
    tracked.ifPresent(
        shapes ->
            chapters.addAll(
                List.of(new PhaseChapter(subject, shapes), new PressingChapter(subject))));
    chapters.add(topics.weakness());
    tracked.ifPresent(shapes -> chapters.add(new WeaknessChapter(subject)));
    chapters.add(topics.setPieces());
  }

  public Page opposition() {
    return page("Opposition report", chapters.stream().map(Chapter::section).toList(), false);
  }

  public Page full() {
    return page(
        "Team report",
        chapters.stream().map(one -> one.section().with(one.detail())).toList(),
        true);
  }

  private Page page(String kind, List<Section> body, boolean listsMatches) {
    MatchList matches = new MatchList(subject.study(), subject.matches());
    List<Section> sections = new ArrayList<>();
    sections.add(Section.of("", "", pageOne));
    sections.addAll(body);
    if (listsMatches || !matches.notice().isEmpty()) {
      sections.add(matches.section());
    }
    sections.add(Glossary.section(subject.matches()));
    return new Page(
        kind,
        subject.study().names().of(subject.team()),
        subtitle(),
        Sources.of(subject.study(), subject.matches()),
        List.of(),
        sections);
  }

  private Notice notice() {
    List<String> doubts =
        new ArrayList<>(new MatchList(subject.study(), subject.matches()).notice().sentences());
    ProfileAnalysis.storedWithoutDetail(subject.matches()).ifPresent(doubts::add);
    ProfileAnalysis.seenAgainstOneTeam(subject.study()).ifPresent(doubts::add);
    return new Notice(doubts);
  }

  /** The analyst's notes, and then the chapters' facts from the last to the first: form leads. */
  private List<Terms.Term> facts() {
    List<Terms.Term> facts = new ArrayList<>();
    chapters.forEach(chapter -> facts.addAll(0, chapter.summary()));
    facts.addAll(0, AnalystNotes.of(subject.study(), subject.team()).terms());
    return facts;
  }

  private String subtitle() {
    Standing results = Standing.of(subject.team(), subject.matches());
    String record =
        "Won %s, drawn %s, lost %s".formatted(results.won(), results.drawn(), results.lost());
    List<Season> seasons = subject.study().seasons();
    return Words.dotted(
        seasons.get(seasons.size() - 1).title(),
        Words.limits(subject.study().scope()),
        Objects.equals(subject.study().scope().last(), subject.matches().size())
            ? ""
            : Words.count(subject.matches().size(), "match"),
        Words.dates(subject.matches()),
        results.played() > 0 ? record : "");
  }
}
