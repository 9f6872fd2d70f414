package dev.touchline.report.team;

import dev.touchline.drawing.Width;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualPhase;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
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

  private static final double CLEARLY = 0.8;

  private final TeamSubject subject;
  private final TeamHabits habits;
  private final List<UsualPhase> phases;

  PhaseChapter(TeamSubject subject, TeamHabits habits) {
    this.subject = subject;
    this.habits = habits;
    phases =
        DRAWN.stream()
            .flatMap(phase -> habits.phases().stream().filter(one -> one.gamePhase() == phase))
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
            ? "In the shapes drawn above only, unlike the figures for all their play under How they defend. In brackets, the difference from the mean of all teams."
            : "";
    parts.add(
        new Listing("metres", "How high and how compact, in metres", caption, Width.FULL, table));
    return new Section(
        "Phase by phase",
        "Their usual shapes as the ball moves through the thirds, without set pieces or the seconds after a turnover.",
        parts);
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

  /** A phase is given a name of its own only where it clearly is not the usual shape. */
  private String difference(UsualPhase phase) {
    Naming naming = phase.pooled().naming();
    return habits
        .usual(phase.gamePhase().phase())
        .filter(
            usual ->
                naming.probability() >= CLEARLY && !usual.formation().equals(naming.formation()))
        .map(
            usual ->
                " Here their %s becomes %s."
                    .formatted(usual.formation(), Words.aShape(naming.formation())))
        .orElse("");
  }

  private Figure figure(UsualPhase phase) {
    PooledShape shape = phase.pooled();
    return new Figure(
        Words.slug(phase.gamePhase()),
        phase.gamePhase().label(),
        Words.play(shape.seconds())
            + " of play, from "
            + Words.outOf(phase.matches(), habits.matchesWith(phase.gamePhase().phase()), "match")
            + "."
            + difference(phase),
        ShapeFigures.named(shape, phase.gamePhase().phase(), subject.squad(), Width.THIRD));
  }
}
