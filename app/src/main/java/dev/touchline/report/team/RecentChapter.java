package dev.touchline.report.team;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Width;
import dev.touchline.finding.Performance;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.formation.spell.Setup;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.table.Table;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The team's last matches side by side. */
record RecentChapter(TeamSubject subject, TeamFigures figures) implements Chapter {
  private static final int MOST_MATCHES = 6;

  /** Short headings for the measures that are compared. */
  private static final List<Map.Entry<String, String>> COLUMNS =
      List.of(
          Map.entry("possession", "Possession"),
          Map.entry("xg", "xG"),
          Map.entry("xg_against", "xG against"),
          Map.entry("long_balls", "Long balls"),
          Map.entry("ppda", "PPDA"),
          Map.entry("defensive_height", "Challenge height"),
          Map.entry("line_height", "Back line"),
          Map.entry("block_length", "Block length"));

  /** A match, or the team's whole profile, or the norm. */
  private record Line(String date, String name, String shape, Function<String, String> cell) {}

  @Override
  public List<Terms.Term> summary() {
    String sentence =
        Stream.of("possession", "xg", "xg_against")
            .flatMap(measure -> figures.entry(measure).stream())
            .map(
                entry ->
                    "%s: %s, %s."
                        .formatted(entry.measure().label(), entry.shownValue(), entry.shownRank()))
            .collect(Collectors.joining(" "));
    return sentence.isEmpty() ? List.of() : List.of(new Terms.Term("Form", sentence + coverage()));
  }

  @Override
  public Section section() {
    List<Part> parts = new ArrayList<>(List.of(table()));
    latest(figures.events()).forEach(side -> parts.add(shots(side)));
    return new Section("Their last matches", "", parts);
  }

  private String coverage() {
    int covered = figures.events().size();
    return covered < subject.matches().size()
        ? " From the " + Words.count(covered, "match") + " with events."
        : "";
  }

  private static <T> List<T> latest(List<T> inOrder) {
    List<T> latest =
        new ArrayList<>(
            inOrder.subList(Math.max(0, inOrder.size() - MOST_MATCHES), inOrder.size()));
    Collections.reverse(latest);
    return latest;
  }

  private Listing table() {
    List<Line> lines = new ArrayList<>();
    for (Performance one :
        latest(subject.study().profiles().performances(subject.matches(), subject.team()))) {
      lines.add(
          new Line(
              Words.date(one.match()).replace(' ', '\u00a0'),
              Words.result(one.match()),
              shapes(one),
              name -> shown(one, Measures.named(name))));
    }
    lines.add(
        new Line(
            "",
            "Overall",
            "",
            name -> figures.entry(name).map(Profile.Entry::shownValue).orElse("")));
    lines.add(
        new Line(
            "", "Norm", "", name -> figures.entry(name).map(Profile.Entry::shownNorm).orElse("")));
    Table.Builder<Line> table =
        Table.of(lines)
            .column("Date", Line::date)
            .column("Match", Line::name)
            .column("Shape", Line::shape);
    COLUMNS.stream()
        .filter(column -> figures.entry(column.getKey()).isPresent())
        .forEach(
            column -> table.column(column.getValue(), line -> line.cell.apply(column.getKey())));
    return new Listing(
        "last-matches",
        "",
        "Expected goals are without penalties, and for 90 minutes where a match had extra time.",
        Width.FULL,
        table.build());
  }

  private static String shown(Performance match, Measure measure) {
    return measure.unit().format(match.value(measure));
  }

  /** The shape that they held longest. */
  private String shapes(Performance one) {
    Map<String, Double> seconds = new TreeMap<>();
    for (Setup setup : subject.study().formations().summary(one.match()).setups(one.side())) {
      seconds.merge(setup.main().formation(), setup.seconds(), Double::sum);
    }
    return seconds.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(most -> Words.shape(most.getKey()))
        .orElse("");
  }

  private Figure shots(SideEvents side) {
    PitchDrawing pitch = PitchDrawing.across(side.pitch(), Width.THIRD).attackArrow();
    SideEvents others = side.opponents();
    PassFigures.drawShots(
        pitch,
        side.shots().stream().map(shot -> new Shot(shot, side.expectedGoals(shot))).toList(),
        Colour.TEAM);
    PassFigures.drawShots(
        pitch,
        others.shots().stream()
            .map(shot -> new Shot(shot.scaled(-1, -1), others.expectedGoals(shot)))
            .toList(),
        Colour.OPPONENT);
    return new Figure(
        Words.slug("shots " + side.match().id().qualified()),
        side.match().title(),
        "%s for (blue) and %s against, without penalties."
            .formatted(Words.count(side.shots().size(), "shot"), others.shots().size()),
        pitch.finish());
  }
}
