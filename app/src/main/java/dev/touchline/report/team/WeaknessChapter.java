package dev.touchline.report.team;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.match.Pitch;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.control.WeakZones;
import dev.touchline.space.control.ZoneControl;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.space.disruption.TeamDisruption.Lapse;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;

/** Where a team's defending shapes give up space, when they break, and what that costs. */
final class WeaknessChapter implements Chapter {
  private static final int MOST_SHAPES = 2;
  private static final int MOST_LAPSES = 6;

  /** Opponents' control beyond the norm that gets the darkest shade. */
  private static final double DARKEST_EXCESS = 0.2;

  private final TeamSubject subject;
  private final List<WeakZones> shapes;

  WeaknessChapter(TeamSubject subject) {
    this.subject = subject;
    List<WeakZones> all = subject.study().weakness().weakZones(subject.matches());
    shapes = subject.rows(all, WeakZones::team).stream().limit(MOST_SHAPES).toList();
  }

  @Override
  public Section section() {
    List<Part> parts = new ArrayList<>();
    shapes.forEach(shape -> parts.add(figure(shape)));

    return new Section(
        "Weak zones",
        "How much more of each zone opponents control than they do against other teams, in percentage points. They defend the goal at the bottom.",
        parts);
  }

  @Override
  public List<Part> detail() {
    var teams = subject.study().weakness().disruption(subject.matches());
    return subject.row(teams, TeamDisruption::team).<Part>map(this::lapses).stream().toList();
  }

  private static Figure figure(WeakZones shape) {
    PitchDrawing pitch =
        PitchDrawing.between(-Pitch.STANDARD.length() / 2, 0, Pitch.STANDARD, Width.HALF);
    for (ZoneControl zone : shape.zones()) {
      pitch.zone(
          zone.zone().point(Pitch.STANDARD, 0, 0),
          zone.zone().point(Pitch.STANDARD, 1, 1),
          zone.excess() > 0 ? Colour.OPPONENT : Colour.TEAM,
          Math.min(1, Math.abs(zone.excess()) / DARKEST_EXCESS),
          zone.weak() ? Words.signed(100 * zone.excess()) : "");
    }
    pitch
        .key(Symbol.BAND, Colour.OPPONENT.tint(0.55), "More open than other teams")
        .key(Symbol.BAND, Colour.TEAM.tint(0.55), "Better guarded");
    String verdict =
        shape.weak().isEmpty()
            ? "No zone stands out from the variation between matches."
            : "A zone with a figure stands out from the variation between matches.";
    return new Figure(
        Words.slug("weak zones " + shape.formation()),
        "Defending in " + Words.aShape(shape.formation()),
        Words.count(shape.possessions(), "possession")
            + " in "
            + Words.count(shape.matches(), "match")
            + ". "
            + verdict,
        pitch.finish());
  }

  private Listing lapses(TeamDisruption team) {
    List<Lapse> worst = team.worst().stream().limit(MOST_LAPSES).toList();
    Table table =
        Table.of(worst)
            .column("Match", lapse -> lapse.match().title())
            .column("Minute", lapse -> lapse.peak().at().minuteLabel())
            .column(
                "Furthest out of place",
                lapse -> subject.squad().name(lapse.peak().outOfPlace().player()))
            .column(
                "When",
                lapse -> Words.capitalised(SpaceFigures.cause(lapse.peak().cause()).orElse("")))
            .number("Out of shape, m", 1, lapse -> lapse.peak().metres())
            .column(
                "Shots that followed",
                lapse -> lapse.match().hasEvents() ? lapse.peak().shots() : null)
            .build();
    String caption =
        "Their players are usually %s m from their places in the shape."
            .formatted(Words.decimal(team.meanMetres(), 1));
    return new Listing("lapses", "Furthest out of shape", caption, Width.FULL, table)
        .linking("Match", worst.stream().map(lapse -> lapse.match().id()).toList());
  }
}
