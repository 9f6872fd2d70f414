package dev.touchline.report.team;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a team presses, and whether it marks players or zones. */
final class PressingChapter implements Chapter {

  private static final int MOST_MARKERS_DRAWN = 11;

  private final TeamSubject subject;
  private final Optional<TeamPressing> pressing;
  private final List<Marker> markers;

  PressingChapter(TeamSubject subject) {
    this.subject = subject;
    var space = subject.study().space();
    pressing = subject.row(space.pressing(subject.matches()), TeamPressing::team);
    markers =
        subject
            .row(space.marking(subject.matches()), TeamMarking::team)
            .map(SpaceFigures::markers)
            .orElse(List.of());
  }

  @Override
  public Section section() {
    List<Part> parts = new ArrayList<>();
    pressing
        .flatMap(team -> SpaceFigures.pressing("pressure", "Where they press", team, Colour.TEAM))
        .ifPresent(parts::add);
    if (!markers.isEmpty()) {
      parts.add(marking());
    }
    String lead =
        pressing
            .filter(SpaceFigures::isWorthDrawing)
            .map(TeamPressing::pressing)
            .filter(team -> team.presses() > 0)
            .map(
                team ->
                    "%s presses for each minute that opponents have the ball, on average %s from their own goal."
                        .formatted(
                            Words.decimal(team.pressesPerMinute(), 1),
                            Words.metres(team.overall().height())))
            .orElse("");
    return new Section("Pressing and marking", lead, parts);
  }

  @Override
  public List<Part> detail() {
    return pressing.<Part>map(this::byPhase).stream().toList();
  }

  private Listing byPhase(TeamPressing own) {
    List<TeamPressing> everybody = subject.study().norms().pressing();
    Table table =
        Table.of(
                Stream.of(GamePhase.values())
                    .filter(phase -> !Double.isNaN(own.pressedShare(phase)))
                    .toList())
            .column("Phase", GamePhase::label)
            .number("Under pressure, %", 0, phase -> 100 * own.pressedShare(phase))
            .number("Against other teams, %", 0, phase -> 100 * own.normAmong(everybody, phase))
            .build();
    String caption =
        "The mean of %s, beside the other teams' matches with the same kind of frames."
            .formatted(Words.count(own.matches(), "match"));
    return new Listing("pressure-by-phase", "When they press", caption, Width.FULL, table);
  }

  private Figure marking() {
    List<Bars.Bar> bars =
        markers.stream()
            .limit(MOST_MARKERS_DRAWN)
            .map(
                one ->
                    new Bars.Bar(
                        subject.squad().name(one.player()),
                        one.style().toString(),
                        one.following().score(),
                        Words.percent(one.following().score())))
            .toList();
    return new Figure(
        "marking",
        "Who follows an opponent",
        "How much of the nearest opponent's movement each player copies: 100% is pure marking, and 0% is moving only with the block.",
        Bars.shares(bars, Colour.TEAM, Width.HALF));
  }
}
