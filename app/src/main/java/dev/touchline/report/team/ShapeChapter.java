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
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.space.chance.ShapeChances;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A team's usual shapes, with and without the ball, and who fills them. */
final class ShapeChapter implements Chapter {
  /** A shape that led in fewer of the matches than this is told with the next commonest. */
  private static final double USUAL_SHARE = 2 / 3.0;

  /** A build-up seen in fewer of the matches than this is no habit. */
  private static final double BUILD_UP_SHARE = 1 / 3.0;

  private final TeamSubject subject;
  private final TeamHabits habits;

  ShapeChapter(TeamSubject subject, TeamHabits habits) {
    this.subject = subject;
    this.habits = habits;
  }

  @Override
  public List<Terms.Term> summary() {
    List<String> clauses =
        phases().stream().map(this::clause).filter(clause -> !clause.isEmpty()).toList();
    return clauses.isEmpty()
        ? List.of()
        : List.of(
            new Terms.Term(
                "Shape",
                Words.capitalised(String.join("; ", clauses))
                    + ". "
                    + ShapeFigures.sources(habits.sources())));
  }

  /** Every shape that page one names is drawn, that of a habit too. */
  @Override
  public Section section() {
    List<UsualShape> told = drawn();
    Width width = told.size() % 2 == 1 && told.size() > 1 ? Width.THIRD : Width.HALF;
    List<Part> parts = new ArrayList<>();
    told.forEach(shape -> parts.add(figure(shape, width)));
    if (told.size() == 1) {
      parts.add(RoleTables.of(subject, told.get(0)));
    }
    return new Section(
        "Shapes",
        "Attacking up the page, with the usual player in each role. Minutes are those of the clock, with eleven players. "
            + ShapeFigures.sources(habits.sources()),
        parts);
  }

  @Override
  public List<Part> detail() {
    List<Part> parts = new ArrayList<>();
    List<UsualShape> usual = usual();
    if (drawn().size() > 1) {
      usual.forEach(shape -> parts.add(RoleTables.of(subject, shape)));
    }
    moves().ifPresent(parts::add);
    List<Setup> setups =
        subject.rows(subject.study().formations().setups(subject.matches()), Setup::team);
    ShapeFigures.pairings(setups, Width.HALF).ifPresent(parts::add);
    parts.add(styles());
    parts.add(chances());
    return parts;
  }

  private List<UsualShape> drawn() {
    return Stream.concat(
            phases().stream().flatMap(phase -> told(phase).stream()), habits.fallback().stream())
        .distinct()
        .toList();
  }

  private boolean isTracked() {
    return habits.main().filter(shape -> shape.phase() == Phase.OUT).isPresent();
  }

  /** From the source that most of the matches have. */
  private List<Phase> phases() {
    if (isTracked()) {
      return Words.PHASES;
    }
    boolean buildsUp =
        !habits.sources().contains(ShapeSource.TRACKING)
            && habits.matchesWith(Phase.IN) >= Math.max(2, BUILD_UP_SHARE * habits.matches());
    return buildsUp ? List.of(Phase.BOTH, Phase.IN) : List.of(Phase.BOTH);
  }

  /** The usual shape, with the next if it led too seldom to speak for the team. */
  private List<UsualShape> told(Phase phase) {
    List<UsualShape> shapes = habits.in(phase).stream().filter(shape -> shape.led() > 0).toList();
    boolean alone =
        isBuildUp(phase)
            || shapes.isEmpty()
            || shapes.get(0).led() >= USUAL_SHARE * habits.matchesWith(phase);
    return shapes.stream().limit(alone ? 1 : 2).toList();
  }

  private boolean isBuildUp(Phase phase) {
    return phase == Phase.IN && !habits.sources().contains(ShapeSource.TRACKING);
  }

  private String clause(Phase phase) {
    if (isBuildUp(phase)) {
      return "they built up with three in " + habits.matchesWith(phase);
    }
    List<UsualShape> told = told(phase);
    String counts =
        told.stream()
            .map(
                shape ->
                    "a " + shape.formation() + (habits.matches() == 1 ? "" : " in " + shape.led()))
            .collect(Collectors.joining(" and "));
    String verb =
        phase == Phase.BOTH
            ? "they played "
            : phase == Phase.OUT ? "they defended in " : "they attacked in ";
    String total =
        habits.matches() == 1 ? "" : " of " + Words.count(habits.matchesWith(phase), "match");
    return told.isEmpty() ? "" : verb + counts + total;
  }

  private List<UsualShape> usual() {
    return phases().stream()
        .filter(phase -> !isBuildUp(phase))
        .flatMap(phase -> habits.usual(phase).stream())
        .toList();
  }

  private String title(Phase phase) {
    return isBuildUp(phase) ? "Building up" : Words.capitalised(Words.phase(phase));
  }

  private Figure figure(UsualShape shape, Width width) {
    int rank = habits.in(shape.phase()).indexOf(shape);
    double height = shape.pooled().metres().lineHeight();
    String use =
        Words.play(60 * shape.minutes())
            + " in "
            + Words.count(shape.matches(), "match")
            + (shape.led() == 0 ? "." : ", and the main shape in " + shape.led() + ".");
    return new Figure(
        "shape-" + shape.phase() + (rank == 0 ? "" : "-" + (rank + 1)),
        title(shape.phase()) + ": " + shape.formation(),
        use
            + ShapeFigures.doubts(shape.pooled())
            + (shape.phase() == Phase.BOTH ? ShapeFigures.height(height) : ""),
        ShapeFigures.named(shape.pooled(), shape.phase(), subject.squad(), width));
  }

  private Listing chances() {
    var all = ShapeChances.of(subject.study().chances().matchups(subject.matches()));
    Table.Builder<ShapeChances> table =
        Table.of(
                subject.rows(all, ShapeChances::team).stream()
                    .filter(row -> SpaceFigures.isWorthARow(row.chances()))
                    .toList())
            .column("Chances", row -> row.phase() == Phase.IN ? "Made" : "Allowed")
            .column("Shape", row -> Words.capitalised(Words.shape(row.formation())));
    return new Listing(
        "chances-by-shape",
        "Chances made and allowed",
        SpaceFigures.CHANCES_CAPTION,
        Width.FULL,
        SpaceFigures.withChances(table, ShapeChances::chances));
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
            moves.stream().map(move -> subject.squad().dot(move.player(), move.to())).toList(),
            Colour.WITH_BALL)
        .key(Symbol.DIAMOND, Colour.WITHOUT_BALL, "Without the ball")
        .key(Symbol.DOT, Colour.WITH_BALL, "With the ball");
    return Optional.of(new Figure("moves", "When they win the ball", "", pitch.finish()));
  }

  private Listing styles() {
    Table table =
        Table.of(habits.shapes())
            .column("Phase", shape -> title(shape.phase()))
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
