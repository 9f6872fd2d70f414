package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The gallery of templates and how they pair up: the first paper's figures 4 and 5. */
final class LeagueShapes {
  /** Of the built-in library, most of which any one league seldom uses. */
  private static final int MOST_BUILT_IN_SHOWN = 12;

  private record Use(Template template, int withBall, int windows) {
    double withBallShare() {
      return withBall / (double) windows;
    }
  }

  private LeagueShapes() {}

  static Section section(Study study) {
    TemplateLibrary library = study.formations().library();
    List<ReadWindow> windows = study.formations().timeline(study.matches());
    List<Part> parts = new ArrayList<>();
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
        origin
            + ", attacking up the page. An ellipse holds a role's place in two windows out of three. The bar divides a shape's windows into those without the ball (left) and with it.",
        parts);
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
