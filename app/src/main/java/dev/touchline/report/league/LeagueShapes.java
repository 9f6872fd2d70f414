package dev.touchline.report.league;

import dev.touchline.analysis.FormationBacktest;
import dev.touchline.analysis.Study;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.formation.accuracy.SourceAgreement;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.FormationFamily;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Each team's shapes and, from tracking, the first paper's figures 4 and 5. */
final class LeagueShapes {
  /** Of the built-in library, most of which any one league seldom uses. */
  private static final int MOST_BUILT_IN_SHOWN = 12;

  private record Use(Template template, int withBall, int windows) {
    double withBallShare() {
      return withBall / (double) windows;
    }
  }

  private LeagueShapes() {}

  static Section section(Study study, List<TeamHabits> habits) {
    TemplateLibrary library = study.formations().library();
    List<ReadWindow> windows = study.formations().timeline(study.matches());
    List<Part> parts = new ArrayList<>(List.of(teams(study, habits), agreement(study)));
    library.templates().stream()
        .map(template -> use(template, windows))
        .filter(use -> use.windows > 0)
        .sorted(Comparator.comparingInt(Use::windows).reversed())
        .limit(library.learnt() ? library.templates().size() : MOST_BUILT_IN_SHOWN)
        .sorted(Comparator.comparingDouble(Use::withBallShare))
        .forEach(use -> parts.add(figure(use)));
    ShapeFigures.pairings(
            study.formations().setups(MatchSheet.withTracking(study.matches())), Width.FULL)
        .ifPresent(parts::add);
    String origin =
        library.learnt() ? "The shapes learnt from tracking" : "The built-in shapes seen most";
    return new Section(
        "Shapes",
        windows.isEmpty()
            ? ""
            : origin
                + ", attacking up the page. An ellipse holds a role's place in two windows out of three. The bar divides a shape's windows into those without the ball (left) and with it.",
        parts);
  }

  private static Listing teams(Study study, List<TeamHabits> habits) {
    List<TeamHabits> teams =
        habits.stream()
            .filter(team -> team.main().isPresent())
            .sorted(Comparator.comparing(team -> study.names().of(team.team())))
            .toList();
    Table table =
        Table.of(teams)
            .column("Team", team -> study.names().of(team.team()))
            .column("Matches", team -> mainShapes(team).stream().mapToInt(UsualShape::led).sum())
            .column("Usual shape", team -> ranked(team, 0))
            .column("Next", team -> ranked(team, 1))
            .column("In a back three", LeagueShapes::backThrees)
            .build();
    String caption =
        "Each match counts for the shape that was held longest in it, which from tracking is the one without the ball. "
            + ShapeFigures.sources(
                teams.stream().flatMap(team -> team.sources().stream()).toList());
    return new Listing("usual-shapes", "Who plays what", caption, Width.FULL, table)
        .linking("Team", teams.stream().map(TeamHabits::team).toList());
  }

  private static List<UsualShape> mainShapes(TeamHabits team) {
    return team.in(team.main().orElseThrow().phase()).stream()
        .filter(shape -> shape.led() > 0)
        .toList();
  }

  private static String ranked(TeamHabits team, int rank) {
    return mainShapes(team).stream()
        .skip(rank)
        .findFirst()
        .map(shape -> shape.formation() + " in " + shape.led())
        .orElse("");
  }

  private static int backThrees(TeamHabits team) {
    return mainShapes(team).stream()
        .filter(
            shape ->
                Formation.named(shape.formation())
                    .filter(named -> named.family() == FormationFamily.BACK_THREE)
                    .isPresent())
        .mapToInt(UsualShape::led)
        .sum();
  }

  /** Empty unless some match has both feeds. */
  private static Listing agreement(Study study) {
    List<SourceAgreement.Case> sides = new FormationBacktest(study).cases(ShapeSource.TRACKING);
    Table table =
        Table.of(sides)
            .column("Match", side -> side.sheet().title())
            .column("Team", side -> side.sheet().team(side.side()).name())
            .column("From tracking", side -> side.formation().name())
            .column(
                "From actions",
                side ->
                    side.guess()
                        .map(
                            guess ->
                                guess.name() + ", " + Words.chance(side.probability()) + " sure")
                        .orElse("unclear"))
            .build();
    String caption =
        "The shape that each side began in: without the ball from tracking, and overall from its actions alone. They agree on the back line for %s, and on the family for %s."
            .formatted(
                Words.outOf(
                    sides.stream().filter(SourceAgreement.Case::hasBackLine).count(),
                    sides.size(),
                    "side"),
                sides.stream().filter(SourceAgreement.Case::hasFamily).count());
    return new Listing("source-agreement", "Actions against tracking", caption, Width.FULL, table)
        .linking("Match", sides.stream().map(side -> side.sheet().id()).toList());
  }

  private static Use use(Template template, List<ReadWindow> windows) {
    List<Phase> phases =
        windows.stream()
            .filter(window -> window.reading().known())
            .filter(window -> window.reading().template() == template.number())
            .map(window -> window.observation().phase())
            .toList();
    return new Use(template, (int) phases.stream().filter(Phase.IN::equals).count(), phases.size());
  }

  private static Figure figure(Use use) {
    Template template = use.template;
    Phase usual = use.withBallShare() > 0.5 ? Phase.IN : Phase.OUT;
    Colour colour = ShapeFigures.colourOf(usual);
    PitchDrawing pitch = PitchDrawing.forShape(0, Width.QUARTER);
    template.shape().spots().forEach(spot -> pitch.ellipse(spot, colour));
    template.shape().means().forEach(at -> pitch.mark(at, Symbol.DOT, 2.6, colour));
    double share = usual == Phase.IN ? use.withBallShare() : 1 - use.withBallShare();
    return new Figure(
        "template-" + template.number(),
        Words.capitalised(Words.shape(template.formation())) + " (no. " + template.number() + ")",
        "%s, %s %s"
            .formatted(
                Words.count(use.windows, "window"), Words.percent(share), Words.phase(usual)),
        pitch.splitBar(1 - use.withBallShare(), Colour.WITHOUT_BALL, Colour.WITH_BALL).finish());
  }
}
