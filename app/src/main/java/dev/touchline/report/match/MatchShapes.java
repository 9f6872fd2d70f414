package dev.touchline.report.match;

import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Timeline;
import dev.touchline.drawing.Width;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.spell.Spell;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.window.Observation;
import dev.touchline.match.Interval;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Headlines;
import dev.touchline.report.page.Headlines.Headline;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Both teams' formations: the first paper's figures 6 and 3, and the metres that they leave out.
 */
final class MatchShapes {
  private record Measured(String team, Phase phase, Metres metres) {}

  private static final List<Phase> PHASES = List.of(Phase.BOTH, Phase.OUT, Phase.IN);

  private final MatchSubject match;
  private final boolean tracked;
  private final List<ReadWindow> windows;

  MatchShapes(MatchSubject match) {
    this.match = match;
    tracked = match.formations().isTracked();
    windows = tracked ? match.study().formations().timeline(match.alone()) : List.of();
  }

  /** How each side began. What came after is told by the changes. */
  List<Headline> headlines() {
    List<Headline> headlines = new ArrayList<>();
    for (Side side : MatchSubject.SIDES) {
      match.formations().setups(side).stream()
          .findFirst()
          .filter(setup -> !shapesOf(setup).isEmpty())
          .ifPresent(setup -> headlines.add(headline(setup)));
    }
    return headlines;
  }

  Section timelines() {
    List<Part> parts = new ArrayList<>();
    for (Side side : MatchSubject.SIDES) {
      List<Timeline.Lane> lanes =
          PHASES.stream()
              .map(phase -> lane(side, phase))
              .filter(lane -> !lane.windows().isEmpty() || !lane.spells().isEmpty())
              .toList();
      if (!lanes.isEmpty()) {
        var changes = match.formations().changes(side).stream().map(Change::at).toList();
        var drawing = Timeline.draw(match.sheet(), side, lanes, changes);
        parts.add(new Figure("timeline-" + Words.slug(side), match.name(side), "", drawing));
      }
    }
    return new Section(
        "Timeline",
        tracked
            ? "Read the bars: they pool all the play between two changes. Each mark is one two-minute window named on its own, which flickers, and misreads players who swap places; paler marks are less sure."
            : source(),
        parts);
  }

  Section shapes() {
    List<Part> parts = new ArrayList<>();
    List<Measured> measured = new ArrayList<>();
    for (Phase phase : PHASES) {
      for (Side side : MatchSubject.SIDES) {
        longest(side, phase).ifPresent(spell -> parts.add(figure(spell)));
        var pooled = spells(side, phase).stream().map(Spell::pooled).toList();
        if (tracked && !pooled.isEmpty()) {
          measured.add(new Measured(match.name(side), phase, Metres.norm(pooled)));
        }
      }
    }
    Table.Builder<Measured> table =
        Table.of(measured)
            .column("Phase", row -> Words.capitalised(Words.phase(row.phase)))
            .column("Team", Measured::team);
    parts.add(
        new Listing(
            "metres",
            "How high and how compact",
            "",
            Width.FULL,
            ShapeFigures.withMetres(table, Measured::metres)));
    return new Section(
        "Shapes",
        tracked
            ? "Each team in the shape that it held longest, at its average height and attacking up the page. Small dots are the players in each two-minute window."
            : "Each team in the shape that it held longest, attacking up the page. " + source(),
        parts);
  }

  private String source() {
    return match
        .formations()
        .source()
        .map(source -> ShapeFigures.sources(List.of(source)))
        .orElse("");
  }

  private Headline headline(Setup setup) {
    boolean changed = !match.formations().changes(setup.side()).isEmpty();
    double seconds = setup.spells().stream().mapToDouble(spell -> spell.pooled().seconds()).sum();
    String evidence =
        tracked ? ", with the ball in play for " + Words.play(seconds) + "." : ". " + source();
    return new Headline(
        Headlines.Kind.SHAPE,
        match.name(setup.side()) + (changed ? " began in " : " played in ") + shapesOf(setup) + ".",
        (changed ? "Until their first change, " : "No change was found, ")
            + Words.minutes(setup.intervals())
            + evidence
            + ShapeFigures.doubts(setup.main().pooled()));
  }

  /** Empty when neither shape has a name. */
  private static String shapesOf(Setup setup) {
    if (setup.source() != ShapeSource.TRACKING) {
      return !setup.main().pooled().naming().known()
          ? ""
          : Words.aShape(setup.main().formation())
              + setup
                  .spell(Phase.IN)
                  .map(spell -> ", building up in " + Words.aShape(spell.formation()))
                  .orElse("");
    }
    List<Spell> named =
        Words.PHASES.stream()
            .flatMap(phase -> setup.spell(phase).stream())
            .filter(spell -> spell.pooled().naming().known())
            .toList();
    if (named.size() == 2 && named.get(0).formation().equals(named.get(1).formation())) {
      return Words.aShape(named.get(0).formation()) + ", with and without the ball";
    }
    return Words.list(
        named.stream()
            .map(spell -> Words.aShape(spell.formation()) + " " + Words.phase(spell.phase()))
            .toList());
  }

  private Timeline.Lane lane(Side side, Phase phase) {
    List<Timeline.Window> marks = new ArrayList<>();
    for (ReadWindow window : windows) {
      Observation seen = window.observation();
      if (seen.side() == side && seen.phase() == phase) {
        String shape = Words.shape(window.reading().formation());
        marks.add(
            new Timeline.Window(seen.id(), seen.interval(), shape, window.reading().probability()));
      }
    }
    List<Timeline.Spell> bars = new ArrayList<>();
    for (Spell spell : spells(side, phase)) {
      String shape = Words.shape(spell.formation());
      spell.intervals().forEach(interval -> bars.add(new Timeline.Spell(interval, shape)));
    }
    return new Timeline.Lane(
        !tracked && phase == Phase.IN ? "Building up" : Words.capitalised(Words.phase(phase)),
        phase == Phase.IN ? Symbol.DOT : Symbol.DIAMOND,
        ShapeFigures.colourOf(phase),
        marks,
        bars);
  }

  private Figure figure(Spell spell) {
    List<Point> places =
        windows.stream()
            .map(ReadWindow::observation)
            .filter(seen -> seen.side() == spell.side() && seen.phase() == spell.phase())
            .filter(seen -> liesMostlyIn(seen.interval(), spell))
            .flatMap(seen -> seen.shape().means().stream())
            .toList();
    return new Figure(
        Words.slug("shape " + spell.side() + " " + spell.phase()),
        "%s%s: %s"
            .formatted(
                match.name(spell.side()),
                tracked
                    ? " " + Words.phase(spell.phase())
                    : spell.phase() == Phase.IN ? " building up" : "",
                Words.shape(spell.formation())),
        Words.minutes(spell.intervals())
            + "."
            + ShapeFigures.doubts(spell.pooled())
            + (tracked ? "" : ShapeFigures.height(spell.pooled().metres().lineHeight()))
            + ShapeFigures.swapping(List.of(spell), match.squad(spell.side())),
        ShapeFigures.named(
            spell.pooled(), spell.phase(), match.squad(spell.side()), Width.HALF, places));
  }

  private static boolean liesMostlyIn(Interval window, Spell spell) {
    return spell.intervals().stream().mapToDouble(window::overlap).sum() > window.duration() / 2;
  }

  private Optional<Spell> longest(Side side, Phase phase) {
    return spells(side, phase).stream()
        .filter(spell -> spell.pooled().shape().players() > 0)
        .max(Comparator.comparingDouble(spell -> spell.pooled().seconds()));
  }

  private List<Spell> spells(Side side, Phase phase) {
    return match.formations().setups(side).stream()
        .flatMap(setup -> setup.spell(phase).stream())
        .toList();
  }
}
