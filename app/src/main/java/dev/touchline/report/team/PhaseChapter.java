package dev.touchline.report.team;

import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualPhase;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.spell.GamePhase;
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
import java.util.function.ToDoubleFunction;

/** A team's shape in each part of open play, and how high and compact it is there. */
final class PhaseChapter implements Chapter {
  private static final List<GamePhase> DRAWN =
      List.of(
          GamePhase.HIGH_BLOCK,
          GamePhase.MID_BLOCK,
          GamePhase.LOW_BLOCK,
          GamePhase.BUILD_UP,
          GamePhase.PROGRESSION,
          GamePhase.FINAL_THIRD);

  /** A difference from the norm is told when it is this many metres, over this many seconds. */
  private static final double CLEAR_METRES = 3;

  private static final double FEWEST_SECONDS = 300;

  private final TeamSubject subject;
  private final List<UsualPhase> phases;

  PhaseChapter(TeamSubject subject, TeamHabits habits) {
    this.subject = subject;
    phases =
        DRAWN.stream()
            .flatMap(phase -> habits.phases().stream().filter(one -> one.gamePhase() == phase))
            .toList();
  }

  /** Judged on the mid block, where the ball's place has least say in the team's. */
  @Override
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    for (UsualPhase block : phases) {
      if (isMidBlockToJudge(block)) {
        compare(
                block,
                Metres::lineHeight,
                "They hold a high line.",
                "They defend deep.",
                "from their goal to the back line")
            .ifPresent(findings::add);
        compare(
                block,
                Metres::length,
                "They leave room between their lines.",
                "They defend in a compact block.",
                "from back to front")
            .ifPresent(findings::add);
      }
    }
    return findings;
  }

  @Override
  public List<Finding> background() {
    return phases.stream()
        .filter(PhaseChapter::isMidBlockToJudge)
        .map(UsualPhase::pooled)
        .filter(block -> !Double.isNaN(block.metres().lineHeight()))
        .map(
            block ->
                new Finding(
                    Topic.BLOCK,
                    "In a mid block their back line stands %s from goal."
                        .formatted(Words.metres(block.metres().lineHeight())),
                    "The team is %s long and %s wide there; %s of play."
                        .formatted(
                            Words.metres(block.metres().length()),
                            Words.metres(block.metres().width()),
                            Words.play(block.seconds()))))
        .toList();
  }

  @Override
  public Section section() {
    List<Part> parts = new ArrayList<>();
    phases.forEach(phase -> parts.add(figure(phase)));
    Table table =
        Table.of(phases)
            .column("Phase", phase -> phase.gamePhase().label())
            .column("Back line from goal", phase -> besideNorm(phase, Metres::lineHeight))
            .column("Length", phase -> besideNorm(phase, Metres::length))
            .column("Width", phase -> besideNorm(phase, Metres::width))
            .column("Defence to midfield", phase -> besideNorm(phase, Metres::backGap))
            .column("Midfield to attack", phase -> besideNorm(phase, Metres::frontGap))
            .column("Area, m²", phase -> besideNorm(phase, Metres::area))
            .build();
    String caption =
        subject.study().norms().metres(GamePhase.MID_BLOCK).isPresent()
            ? "In brackets, the difference from the mean of all teams."
            : "";
    parts.add(
        new Listing("metres", "How high and how compact, in metres", caption, Width.FULL, table));
    return new Section(
        "Phase by phase",
        "Their usual shapes as the ball moves through the thirds, without set pieces or the seconds after a turnover.",
        parts);
  }

  private static boolean isMidBlockToJudge(UsualPhase phase) {
    return phase.gamePhase() == GamePhase.MID_BLOCK && phase.pooled().seconds() >= FEWEST_SECONDS;
  }

  private Optional<Finding> compare(
      UsualPhase block, ToDoubleFunction<Metres> measure, String more, String less, String what) {
    double own = measure.applyAsDouble(block.pooled().metres());
    double norm = norm(block, measure);
    String evidence =
        "%s %s in a mid block, against %s for all teams; %s of play."
            .formatted(
                Words.metres(own), what, Words.metres(norm), Words.play(block.pooled().seconds()));
    return Math.abs(own - norm) >= CLEAR_METRES
        ? Optional.of(new Finding(Topic.BLOCK, own > norm ? more : less, evidence))
        : Optional.empty();
  }

  private String besideNorm(UsualPhase phase, ToDoubleFunction<Metres> measure) {
    double own = measure.applyAsDouble(phase.pooled().metres());
    double difference = own - norm(phase, measure);
    if (Double.isNaN(own)) {
      return "";
    }
    return Words.whole(own)
        + (Double.isNaN(difference) ? "" : " (" + Words.signed(difference) + ")");
  }

  /** NaN when there are too few matches for one. */
  private double norm(UsualPhase phase, ToDoubleFunction<Metres> measure) {
    return subject
        .study()
        .norms()
        .metres(phase.gamePhase())
        .map(measure::applyAsDouble)
        .orElse(Double.NaN);
  }

  private Figure figure(UsualPhase phase) {
    PooledShape shape = phase.pooled();
    return new Figure(
        Words.slug(phase.gamePhase()),
        phase.gamePhase().label() + ": " + Words.shape(shape.formation()),
        Words.play(shape.seconds()) + " of play." + ShapeFigures.doubts(shape),
        ShapeFigures.named(shape, phase.gamePhase().phase(), subject.squad(), Width.THIRD));
  }
}
