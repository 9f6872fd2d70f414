package dev.touchline.report.team;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Move;
import dev.touchline.formation.spell.Setup;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A team's usual shapes, with and without the ball, and who fills them. */
final class ShapeChapter implements Chapter {
  /** A shape held for less of the time than this is not called the team's shape on its own. */
  private static final double USUAL_SHARE = 0.6;

  private static final double FEWEST_MINUTES = 30;

  private final TeamSubject subject;
  private final TeamHabits habits;

  ShapeChapter(TeamSubject subject, TeamHabits habits) {
    this.subject = subject;
    this.habits = habits;
  }

  @Override
  public List<Finding> findings() {
    List<UsualShape> told = new ArrayList<>();
    List<String> deeds = new ArrayList<>();
    for (Phase phase : Words.PHASES) {
      List<UsualShape> main = mainShapes(phase);
      if (!main.isEmpty()) {
        told.addAll(main);
        deeds.add(
            (phase == Phase.IN ? "attack in a " : "defend in a ")
                + main.stream().map(UsualShape::formation).collect(Collectors.joining(" or a ")));
      }
    }
    String evidence =
        told.stream()
            .map(shape -> shape.formation() + " " + Words.phase(shape.phase()) + " " + use(shape))
            .collect(Collectors.joining("; ", "", "."));
    return deeds.isEmpty()
        ? List.of()
        : List.of(
            new Finding(
                Topic.SHAPE,
                isOneShape(told)
                    ? "They play a " + told.get(0).formation() + ", with and without the ball."
                    : "They " + String.join(", and ", deeds) + ".",
                evidence));
  }

  @Override
  public Section section() {
    return Section.of(
        "Shapes",
        "At their average height and attacking up the page, with the usual player in each role.",
        usual().stream().map(this::figure).toList());
  }

  @Override
  public List<Part> detail() {
    List<Part> parts = new ArrayList<>();
    usual().forEach(shape -> parts.add(RoleTables.of(subject, shape)));
    moves().ifPresent(parts::add);
    List<Setup> setups =
        subject.rows(subject.study().formations().setups(subject.matches()), Setup::team);
    ShapeFigures.pairings(setups, Width.HALF).ifPresent(parts::add);
    parts.add(styles());
    return parts;
  }

  private static boolean isOneShape(List<UsualShape> shapes) {
    return shapes.size() == 2 && shapes.get(0).formation().equals(shapes.get(1).formation());
  }

  /** The usual shape, or the two most used if neither is usual; none if the team has no pattern. */
  private List<UsualShape> mainShapes(Phase phase) {
    List<UsualShape> main = new ArrayList<>();
    double share = 0;
    for (UsualShape shape : habits.shapes()) {
      if (shape.phase() == phase && share < USUAL_SHARE && main.size() < 2) {
        main.add(shape);
        share += shareOfTime(shape);
      }
    }
    double minutes = main.stream().mapToDouble(UsualShape::minutes).sum();
    return share >= USUAL_SHARE && minutes >= FEWEST_MINUTES ? main : List.of();
  }

  private double shareOfTime(UsualShape shape) {
    return shape.minutes()
        / habits.shapes().stream()
            .filter(other -> other.phase() == shape.phase())
            .mapToDouble(UsualShape::minutes)
            .sum();
  }

  private String use(UsualShape shape) {
    String time = "for " + Words.count(Math.round(shape.minutes()), "minute");
    return habits.matches() == 1
        ? time
        : time + " in " + Words.outOf(shape.matches(), habits.matches(), "match");
  }

  private List<UsualShape> usual() {
    return Words.PHASES.stream().flatMap(phase -> habits.usual(phase).stream()).toList();
  }

  private Figure figure(UsualShape shape) {
    return new Figure(
        "shape-" + shape.phase(),
        Words.capitalised(Words.phase(shape.phase())) + ": " + shape.formation(),
        "Held " + use(shape) + "." + ShapeFigures.doubts(shape.pooled()),
        ShapeFigures.named(shape.pooled(), shape.phase(), subject.squad(), Width.HALF));
  }

  private Optional<Figure> moves() {
    List<UsualShape> usual = usual();
    if (usual.size() < 2) {
      return Optional.empty();
    }
    List<Move> moves = Move.between(usual.get(0).pooled(), usual.get(1).pooled());
    PitchDrawing pitch = PitchDrawing.forShape(0, Width.HALF).attackArrow();
    for (Move move : moves) {
      pitch.dashes(move.from(), move.to(), Colour.MUTED);
      pitch.mark(move.from(), Symbol.DIAMOND, 4, Colour.WITHOUT_BALL);
    }
    pitch
        .players(
            moves.stream().map(move -> subject.squad().marker(move.player(), move.to())).toList(),
            Colour.WITH_BALL)
        .key(Symbol.DIAMOND, Colour.WITHOUT_BALL, "Without the ball")
        .key(Symbol.DOT, Colour.WITH_BALL, "With the ball");
    return Optional.of(new Figure("moves", "When they win the ball", "", pitch.finish()));
  }

  private Listing styles() {
    Table table =
        Table.of(habits.shapes())
            .column("Phase", shape -> Words.capitalised(Words.phase(shape.phase())))
            .column("Shape", UsualShape::formation)
            .column("Matches", UsualShape::matches)
            .number("Minutes", 0, UsualShape::minutes)
            .number("Share of the ball, %", 0, shape -> 100 * shape.style().ballShare())
            .number("Directness, %", 0, shape -> 100 * shape.style().directness())
            .number("On the left, %", 0, shape -> 100 * shape.style().leftShare())
            .number("On the right, %", 0, shape -> 100 * shape.style().rightShare())
            .build();
    return new Listing(
        "styles",
        "Every shape, and how they played in it",
        "Directness is the ground gained for the distance that the ball travels. Left and right are shares of their time on the ball in the opponents' half.",
        Width.FULL,
        table);
  }
}
