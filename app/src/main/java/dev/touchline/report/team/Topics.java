package dev.touchline.report.team;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.finding.Finding;
import dev.touchline.finding.FindingEngine;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Area;
import dev.touchline.finding.measure.Topic;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The coach's four questions: for each, the findings with their evidence, then pictures and tables.
 */
final class Topics {
  private final TeamSubject subject;
  private final List<Finding> findings;
  private final List<Finding> leanings;
  private final TeamFigures figures;
  private final FindingFigures pictures;
  private final List<Profile.Entry> entries;

  Topics(TeamSubject subject, FindingEngine engine, TeamFigures figures) {
    this.subject = subject;
    this.figures = figures;
    pictures = new FindingFigures(subject, engine.profile(), figures.events());
    entries = engine.profile().of(subject.team());
    findings = engine.findings(subject.team());
    leanings = engine.leanings(subject.team());
  }

  List<FindingList> onPageOne() {
    return Stream.of(Topic.values())
        .map(
            topic ->
                new FindingList(topic, on(topic, findings), on(topic, leanings), isRecorded(topic)))
        .toList();
  }

  Chapter attack() {
    List<Part> parts = new ArrayList<>();
    figures.shots(true).ifPresent(parts::add);
    subject
        .study()
        .formations()
        .network(subject.team(), subject.matches())
        .ifPresent(
            network ->
                parts.add(
                    PassFigures.network(
                        "network",
                        "Who passes to whom",
                        network,
                        subject.squad(),
                        Colour.TEAM,
                        Width.HALF)));
    Stream.of(Area.BUILD_UP, Area.PROGRESSION, Area.CREATION, Area.TRANSITIONS)
        .map(figures::table)
        .forEach(parts::add);
    return () -> section(Topic.ATTACK, parts);
  }

  Chapter defence() {
    List<Part> parts = new ArrayList<>();
    figures.challenges().ifPresent(parts::add);
    Stream.of(Area.PRESSING, Area.BLOCK, Area.DUELS, Area.GAME_STATE)
        .map(figures::table)
        .forEach(parts::add);
    return () -> section(Topic.DEFENCE, parts);
  }

  Chapter weakness() {
    List<Part> parts = new ArrayList<>();
    figures.shots(false).ifPresent(parts::add);
    parts.add(figures.table(Area.CONCEDING));
    return () -> section(Topic.WEAKNESS, parts);
  }

  Chapter setPieces() {
    SetPieceParts setPieces = new SetPieceParts(subject);
    List<Part> parts = new ArrayList<>(setPieces.parts());
    Stream.of(Area.SET_PIECES, Area.SET_PIECES_AGAINST).map(figures::table).forEach(parts::add);
    return new Chapter() {
      @Override
      public List<Terms.Term> summary() {
        return setPieces.summary().stream().toList();
      }

      @Override
      public Section section() {
        return Topics.this.section(Topic.SET_PIECES, parts);
      }
    };
  }

  private Section section(Topic topic, List<Part> background) {
    List<Part> parts = new ArrayList<>();

    on(topic, findings).forEach(finding -> parts.addAll(pictures.evidence(finding)));
    parts.addAll(background);
    String unsure =
        on(topic, leanings).stream()
            .map(
                one ->
                    "%s %s (%s)"
                        .formatted(
                            one.verdict().claim(), one.figures(), Words.chance(one.probability())))
            .collect(Collectors.joining(" "));
    parts.add(
        new Footnote(unsure.isEmpty() ? "" : "Less sure to last, so check on video. " + unsure));

    return new Section(topic.heading(), "", parts);
  }

  private boolean isRecorded(Topic topic) {
    return entries.stream()
        .flatMap(
            entry ->
                Stream.of(true, false).flatMap(above -> entry.measure().verdict(above).stream()))
        .anyMatch(verdict -> verdict.topic() == topic);
  }

  private static List<Finding> on(Topic topic, List<Finding> all) {
    return all.stream().filter(finding -> finding.verdict().topic() == topic).toList();
  }
}
